"""Writes the tiny models in this folder and reference.json.

    pip install model2vec onnxruntime tokenizers
    python reference.py
"""

import json
import math
import string
from pathlib import Path

import numpy as np
import onnxruntime
from huggingface_hub import hf_hub_download
from model2vec import StaticModel
from safetensors.numpy import save_file
from tokenizers import Tokenizer
from tokenizers.implementations import BertWordPieceTokenizer

HERE = Path(__file__).parent
RANDOM = np.random.default_rng(1)

# Each text is repeated the given number of times.
TEXTS = [
    ("My landlord raised the rent again.", 1),
    ("rent", 1),
    ("Zoë's CAFÉ serves crème brûlée in São Paulo, İzmir and Straße 5.", 1),
    ("Cafe\u0301 in decomposed form; ﬁne ＷＩＤＥ letters", 1),
    ("我今天在市中心丢了工作。", 1),
    ("家賃がまた上がったので、バスで通勤します。", 1),
    ("월세가 또 올랐다", 1),
    ("Арендная плата выросла. ΟΔΟΣ ΑΘΗΝΑΣ", 1),
    ("ارتفع الإيجار، किराया बढ़ गया, ค่าเช่าขึ้น", 1),
    ("Wait... $2,200/month?! (That's +12.5%) — “unfair” <really> a_b@c #1 €5", 1),
    ("tabs\tand\nnew\r\nlines\u00a0no-break\u3000wide\u2028end", 1),
    ("zero\u200bwidth soft\u00adhyphen nul\x00byte bell\x07 bad\ufffd next\x85line", 1),
    ("the bus 🚌 was late😡again", 1),
    ("a literal [SEP] and[MASK]but not [sep]", 1),
    ("unaffordability antidisestablishmentarianism " + "x" * 101 + " rent", 1),
    ("I walked to the harbour and watched 3 boats come in. ", 80),
    ("lándlord " * 4 + "bus the rent cafe bus the rent cafe 12", 1),
    ("🚌 the bus is late, so I run ", 90),
]
EXPANDED = [text * repeat for text, repeat in TEXTS]


def write_json(path, value, indent=None):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps(value, ensure_ascii=False, indent=indent) + "\n")


def quantized(vector):
    """The vector as Denizen stores it, in hexadecimal."""
    vector = np.asarray(vector, "f8")
    return np.round(vector * 127 / (np.abs(vector).max() or 1)).astype("i1").tobytes().hex()


def noise(*shape):
    return RANDOM.normal(0, 0.5, shape).astype("f4")


def tiny_tokenizer():
    letters = string.ascii_lowercase + string.digits
    tokens = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", *letters, *("##" + c for c in letters)]
    tokens += [*".,'$?!—“我工作家", "the", "rent", "land", "##lord", "cafe", "bus", "##ed", "плата", "οδοσ"]
    return Tokenizer.from_str(BertWordPieceTokenizer({t: i for i, t in enumerate(tokens)}).to_str())


def tiny_static(name, vectors, **options):
    model = StaticModel(vectors, tiny_tokenizer(), config={"model_type": "model2vec"}, normalize=True, **options)
    model.save_pretrained(HERE / name)
    for unused in "README.md", "modules.json":
        (HERE / name / unused).unlink()
    return StaticModel.from_pretrained(HERE / name).encode(EXPANDED)


def tiny_bert(name):
    """Random weights, in sizes that fill no SIMD register, run by NumPy."""
    width, inner, heads, layers, max_tokens = 18, 21, 3, 2, 40
    tokenizer = tiny_tokenizer()
    w = {
        "embeddings.word_embeddings.weight": noise(tokenizer.get_vocab_size(), width),
        "embeddings.position_embeddings.weight": noise(48, width),
        "embeddings.token_type_embeddings.weight": noise(2, width),
    }

    def parameters(prefix, *shape):
        if prefix + ".weight" not in w:
            w[prefix + ".weight"], w[prefix + ".bias"] = noise(*shape), noise(shape[0]) / 4
        return w[prefix + ".weight"], w[prefix + ".bias"]

    def linear(prefix, x, out=width):
        weight, bias = parameters(prefix, out, x.shape[1])
        return x @ weight.T + bias

    def norm(prefix, x):
        scale, bias = parameters(prefix + ".LayerNorm", width)
        return (x - x.mean(1, keepdims=True)) / np.sqrt(x.var(1, keepdims=True) + 1e-12) * scale + bias

    def encode(ids):
        x = w["embeddings.word_embeddings.weight"][ids] + w["embeddings.position_embeddings.weight"][: len(ids)]
        x = norm("embeddings", x + w["embeddings.token_type_embeddings.weight"][0])
        for i in range(layers):
            p = f"encoder.layer.{i}."
            q, k, v = (
                linear(p + "attention.self." + part, x).reshape(len(ids), heads, -1).swapaxes(0, 1)
                for part in ("query", "key", "value")
            )
            shares = np.exp(q @ k.swapaxes(1, 2) / math.sqrt(width / heads))
            mixed = (shares / shares.sum(2, keepdims=True) @ v).swapaxes(0, 1).reshape(x.shape)
            x = norm(p + "attention.output", x + linear(p + "attention.output.dense", mixed))
            h = linear(p + "intermediate.dense", x, inner)
            h *= (1 + np.vectorize(math.erf)(h / math.sqrt(2))) / 2
            x = norm(p + "output", x + linear(p + "output.dense", h))
        return x[0]

    folder = HERE / name
    write_json(folder / "config.json", {
        "model_type": "bert", "hidden_act": "gelu", "hidden_size": width, "intermediate_size": inner,
        "num_attention_heads": heads, "num_hidden_layers": layers, "vocab_size": tokenizer.get_vocab_size(),
        "max_position_embeddings": 48, "type_vocab_size": 2, "layer_norm_eps": 1e-12,
    })
    write_json(folder / "modules.json", [{"type": "sentence_transformers.models." + m} for m in ("Transformer", "Pooling")])
    write_json(folder / "1_Pooling/config.json", {"pooling_mode_cls_token": True})
    write_json(folder / "sentence_bert_config.json", {"max_seq_length": max_tokens})
    tokenizer.save(str(folder / "tokenizer.json"), pretty=False)
    tokenizer.enable_truncation(max_tokens)
    vectors = [encode(tokenizer.encode(text).ids) for text in EXPANDED]
    save_file(w, folder / "model.safetensors")
    return vectors


def minilm():
    tokenizer = Tokenizer.from_file(hf_hub_download("sentence-transformers/all-MiniLM-L6-v2", "tokenizer.json"))
    tokenizer.no_padding()
    tokenizer.enable_truncation(256)
    session = onnxruntime.InferenceSession(hf_hub_download("Xenova/all-MiniLM-L6-v2", "onnx/model.onnx"))
    for text in EXPANDED:
        ids = np.array([tokenizer.encode(text).ids])
        inputs = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
        yield session.run(None, inputs)[0][0].mean(0)


size = tiny_tokenizer().get_vocab_size()
vectors = {
    "static": tiny_static("static", noise(size, 20)),
    "static-mapped": tiny_static(
        "static-mapped", noise(30, 20).astype("f2"), max_length=24,
        weights=RANDOM.uniform(0.1, 1, size), token_mapping=RANDOM.integers(0, 30, size),
    ),
    "bert": tiny_bert("bert"),
    "minilm": list(minilm()),
}
write_json(HERE / "reference.json", indent=1, value=[
    {"text": text, "repeat": repeat, "vectors": {name: quantized(v[i]) for name, v in vectors.items()}}
    for i, (text, repeat) in enumerate(TEXTS)
])
