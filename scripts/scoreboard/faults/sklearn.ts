import type { LibraryFault } from "../fault.js";

export default [
  {
    title: "LinearRegression drops a column beside a much larger one",
    foundBy: ["sklearn", "linreg.normal-equations/large-column"],
    cause:
      "The default `tol` of 1e-6 is a rank cut-off, and the columns are not scaled first. Here y is exactly linear in x.",
    documented: "`LinearRegression` says that on dense data `tol` is the `cond` of `scipy.linalg.lstsq`.",
    code: `
from sklearn.linear_model import LinearRegression
x = [[0, 1], [1e7, 0], [2e7, 2], [3e7, 1], [4e7, 3]]
print(LinearRegression().fit(x, [4, 3, 11, 10, 18]).predict(x).round(3).tolist())`,
    right: "[4.0, 3.0, 11.0, 10.0, 18.0]",
  },
  {
    title: "Nearest neighbours are wrong on timestamps",
    foundBy: ["sklearn", "knn.neighbours/timestamp-labels"],
    cause:
      "The brute-force search, which is the default on few rows, expands each distance into dot products that cancel.",
    documented: "`euclidean_distances` says that this expansion can suffer from catastrophic cancellation.",
    code: `
from sklearn.neighbors import KNeighborsClassifier
x = [[1.7e9 + second] for second in (0, 1, 6, 7, 2, 8)]
model = KNeighborsClassifier(3).fit(x, [0, 0, 1, 1, 0, 1])
print(model.predict([x[0], x[1], x[3], x[5]]).tolist())`,
    right: "[0, 0, 1, 1]",
  },
  {
    title: "Trees cannot tell timestamps apart",
    foundBy: ["sklearn", "tree.fits/timestamps"],
    cause: "Near 1.7e9, float32 numbers are 128 apart. Forests and boosting share the limit.",
    documented: "`fit` says that X is converted to float32.",
    code: `
from sklearn.tree import DecisionTreeClassifier
x = [[1.7e9 + second] for second in range(4)]
print(DecisionTreeClassifier().fit(x, [0, 0, 1, 1]).predict(x).tolist())`,
    right: "[0, 0, 1, 1]",
  },
  {
    title: "Trees do not split a feature in tiny units",
    foundBy: ["sklearn", "tree.fits/tiny-gaps"],
    cause: "Values less than 1e-7 apart are taken as equal.",
    code: `
from sklearn.tree import DecisionTreeClassifier
x = [[1e-9], [2e-9], [3e-9], [4e-9]]
print(DecisionTreeClassifier().fit(x, [0, 0, 1, 1]).predict(x).tolist())`,
    right: "[0, 0, 1, 1]",
  },
  {
    title: "A regression tree does not split targets that share an offset",
    foundBy: ["sklearn", "tree.fits/offset-targets"],
    cause: "The impurity is the mean square less the squared mean, which cancels.",
    code: `
from sklearn.tree import DecisionTreeRegressor
x, y = [[0], [1], [2], [3]], [1e9, 1e9, 1e9 + 4, 1e9 + 4]
print((DecisionTreeRegressor().fit(x, y).predict(x) - 1e9).tolist())`,
    right: "[0.0, 0.0, 4.0, 4.0]",
  },
  {
    title: "A regression tree does not split tiny targets",
    foundBy: ["sklearn", "forest.vote/real-unit-targets"],
    cause: "A node whose variance is at most 2.2e-16 is taken as pure.",
    code: `
from sklearn.tree import DecisionTreeRegressor
print(DecisionTreeRegressor().fit([[0], [1]], [0, 1e-8]).predict([[0], [1]]).tolist())`,
    right: "[0.0, 1e-08]",
  },
  {
    title: "MLPRegressor reports its loss divided by the number of outputs",
    foundBy: ["sklearn", "nn.gradient/two-outputs"],
    cause:
      "Only the reported loss is off. The gradients and the trained weights are right for the loss summed over the outputs, but `loss_` is the mean over them. This prints a small step's fall in `loss_` over the fall that its gradient predicts.",
    code: `
from sklearn.neural_network import MLPRegressor
x, y, rate = [[0], [1], [3]], [[1, 2], [0, 5], [4, 1]], 1e-6
model = MLPRegressor(hidden_layer_sizes=[], solver="sgd", momentum=0, alpha=0, learning_rate_init=rate)
old = [part.copy() for part in model.partial_fit(x, y).coefs_ + model.intercepts_]
before = model.partial_fit(x, y).loss_
step = sum(((a - b) ** 2).sum() for a, b in zip(old, model.coefs_ + model.intercepts_))
print(round((before - model.partial_fit(x, y).loss_) / (step / rate), 3))`,
    right: "1.0",
  },
  {
    title: "MLPClassifier caps the reported loss of a confident mistake",
    foundBy: ["sklearn", "nn.gradient/confidently-wrong"],
    cause:
      "Probabilities are clipped before the logarithm. A score of −800 for class 1 costs 800. Here too the gradient is right.",
    code: `
from sklearn.neural_network import MLPClassifier
model = MLPClassifier(hidden_layer_sizes=[], alpha=0).partial_fit([[0]], [1], classes=[0, 1])
model.coefs_[0][:], model.intercepts_[0][:] = 1, 0
print(round(model.partial_fit([[-800]], [1]).loss_, 2))`,
    right: "800.0",
  },
  {
    title: "hinge_loss flips targets that are all positive",
    foundBy: ["sklearn", "loss.margin/one-class"],
    cause: "With two classes `labels` is not used, and a lone class is taken as the negative one.",
    documented:
      "`hinge_loss` asks for two distinct values in binary targets, and says that `labels` is for more classes.",
    code: `
from sklearn.metrics import hinge_loss
print(hinge_loss([1, 1], [2, 0.5], labels=[-1, 1]))`,
    right: "0.25",
  },
  {
    title: "KMeans puts a centre outside the data",
    foundBy: ["sklearn", "kmeans.update/more-clusters-than-points"],
    cause:
      "With more clusters than distinct rows, an emptied cluster copies the largest one's centre, which may still be a sum and not yet a mean. This prints the greatest centre.",
    warns: "a `ConvergenceWarning` says that fewer distinct clusters were found than were asked for.",
    code: `
from sklearn.cluster import KMeans
print(KMeans(3, init=[[6], [2], [4]]).fit([[4], [3], [4]]).cluster_centers_.max().round(3))`,
    right: "4.0",
  },
  {
    title: "KMeans on sparse input keeps stale labels",
    foundBy: ["sklearn-sparse", "kmeans.assign/relocated-center"],
    cause:
      "The loop stops when no label changes, even if an empty cluster's centre has just been moved. The centres end on the four rows.",
    warns: "a `ConvergenceWarning` says that fewer distinct clusters were found than were asked for.",
    code: `
from scipy.sparse import csr_array
from sklearn.cluster import KMeans
x = csr_array([[12.0], [6.0], [4.0], [2.0]])
print(KMeans(4, init=[[10], [12], [14], [2]]).fit(x).inertia_)`,
    right: "0.0",
  },
  {
    title: "KMeans on sparse input cannot cluster timestamps",
    foundBy: ["sklearn-sparse", "kmeans.assign/timestamps"],
    cause: "Dense rows are centred first and sparse ones are not, so their distances cancel.",
    documented:
      "`KMeans` says that centring makes its distances more accurate, and `euclidean_distances` that they can cancel.",
    warns: "in this example, a `ConvergenceWarning` says that fewer distinct clusters were found than were asked for.",
    code: `
from scipy.sparse import csr_array
from sklearn.cluster import KMeans
x = [[1.7e9 + second] for second in (0, 1, 2, 10, 11, 12)]
print(KMeans(2, init=x[:2]).fit(csr_array(x)).labels_.tolist())`,
    right: "[0, 0, 0, 1, 1, 1]",
  },
  {
    title: "LogisticRegression stops short far from the origin",
    foundBy: ["sklearn", "logistic.fit/serial-numbers"],
    cause:
      "The intercept is not penalised, so an offset in x should change no prediction. But it makes the problem ill-conditioned, and the solver stops early.",
    warns:
      "the adapter's `newton-cholesky` gives a `LinAlgWarning` about the Hessian. The default solver, used here, gives none.",
    code: `
from sklearn.linear_model import LogisticRegression
x = [[100000], [100001], [100002], [100003]]
print(LogisticRegression(C=0.25).fit(x, [0, 0, 1, 1]).predict(x).tolist())`,
    right: "[0, 0, 1, 1]",
  },
  {
    title: "SVC misses the widest margin on calendar years",
    foundBy: ["sklearn", "svm.max-margin/years"],
    cause: "libsvm keeps kernel values in float32. The classes are 1.25 apart, so the weight is 2 / 1.25.",
    documented: "the user guide's tips on SVMs strongly recommend scaling the data.",
    code: `
from sklearn.svm import SVC
model = SVC(kernel="linear", C=10).fit([[2016], [2018.5], [2019.75], [2023]], [-1, -1, 1, 1])
print(model.coef_[0, 0].round(3))`,
    right: "1.6",
  },
] satisfies LibraryFault[];
