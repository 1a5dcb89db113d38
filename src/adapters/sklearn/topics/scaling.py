from sklearn.preprocessing import MinMaxScaler, StandardScaler


def scale(input):
    scaler = StandardScaler() if input["method"] == "standard" else MinMaxScaler()
    return {"scaled": scaler.fit(input["x"]).transform(input["queries"])}


operations = {"scale.fit": scale}
