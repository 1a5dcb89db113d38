from scipy.stats import pearsonr
from sklearn import metrics


def regression(input):
    lists = input["actual"], input["predicted"]
    return {
        "meanAbsoluteError": metrics.mean_absolute_error(*lists),
        "meanSquaredError": metrics.mean_squared_error(*lists),
        "rootMeanSquaredError": metrics.root_mean_squared_error(*lists),
        "r2": metrics.r2_score(*lists),
        "correlation": pearsonr(*lists).statistic,
    }


operations = {"metrics.regression": regression}
