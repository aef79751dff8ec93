"""Runs tomotopy or gensim on the benchmark's tokens: peers.py <job> <tokens file> <options as JSON>. Prints one JSON value."""

import json
import sys
import time
import warnings


def tomotopy(documents, topics, sweeps, threads, seed, alpha, beta, learnsAlpha=False):
    import tomotopy

    model = tomotopy.LDAModel(k=topics, alpha=alpha, eta=beta, seed=seed)
    model.optim_interval = 10 if learnsAlpha else 0
    for words in documents:
        model.add_doc(words)
    model.train(0, workers=threads)
    began = time.perf_counter()
    model.train(sweeps, workers=threads)
    result = {"seconds": time.perf_counter() - began, "logLikelihood": model.ll_per_word}
    if learnsAlpha:
        result["alpha"] = [float(prior) for prior in model.alpha]
        result["topics"] = [int(topic) for document in model.docs for topic in document.topics]
    return result


def gensim(documents, topWords):
    from gensim.corpora import Dictionary
    from gensim.models import CoherenceModel

    dictionary = Dictionary(documents)
    topics = [[str(word) for word in words] for words in topWords]
    result = {}
    for name, coherence, window in [("cv", "c_v", None), ("npmi", "c_npmi", max(map(len, documents)))]:
        began = time.perf_counter()
        model = CoherenceModel(topics=topics, texts=documents, dictionary=dictionary, coherence=coherence, window_size=window, topn=10)
        result[name] = {"value": float(model.get_coherence()), "seconds": time.perf_counter() - began}
    return result


if __name__ == "__main__":
    warnings.simplefilter("ignore")
    job, path, options = sys.argv[1:]
    with open(path) as lines:
        print(json.dumps(globals()[job]([line.split() for line in lines], **json.loads(options))))
