from sklearn.metrics import average_precision_score, roc_auc_score


def ranking(input):
    actual, scores, positive = input["actual"], input["scores"], input["positive"]
    return {
        # roc_auc_score has no pos_label, and takes the greater label as positive.
        "rocAuc": roc_auc_score([label == positive for label in actual], scores),
        "averagePrecision": average_precision_score(actual, scores, pos_label=positive),
    }


operations = {"metrics.ranking": ranking}
