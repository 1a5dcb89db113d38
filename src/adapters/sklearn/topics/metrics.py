from sklearn import metrics
from sklearn.utils.multiclass import unique_labels


def confusion(input):
    lists = input["actual"], input["predicted"]
    return {"labels": unique_labels(*lists), "matrix": metrics.confusion_matrix(*lists)}


def binary(input):
    lists = input["actual"], input["predicted"]
    precision, recall, f1, _ = metrics.precision_recall_fscore_support(
        *lists, average="binary", pos_label=input["positive"]
    )
    return {"accuracy": metrics.accuracy_score(*lists), "precision": precision, "recall": recall, "f1": f1}


def multiclass(input):
    lists = input["actual"], input["predicted"]
    precision, recall, f1, _ = metrics.precision_recall_fscore_support(*lists)
    macro = metrics.precision_recall_fscore_support(*lists, average="macro")
    return {
        "labels": unique_labels(*lists),
        "precision": precision,
        "recall": recall,
        "f1": f1,
        "accuracy": metrics.accuracy_score(*lists),
        "balancedAccuracy": metrics.balanced_accuracy_score(*lists),
        "macroPrecision": macro[0],
        "macroRecall": macro[1],
        "macroF1": macro[2],
        "weightedF1": metrics.f1_score(*lists, average="weighted"),
        "microF1": metrics.f1_score(*lists, average="micro"),
    }


operations = {"metrics.confusion": confusion, "metrics.binary": binary, "metrics.multiclass": multiclass}
