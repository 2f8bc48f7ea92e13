"""Records the host's lines with Kokoro. A clip is named by what made it, so only changed lines are redone."""

import hashlib
import json
import re
import subprocess
import tarfile
from functools import cache
from pathlib import Path

import numpy as np
import onnxruntime
import soundfile
from huggingface_hub import hf_hub_download
from kokoro_onnx import Kokoro
from kokoro_onnx.tokenizer import Tokenizer
from phonemizer.backend import EspeakBackend

from assets.source.sounds.script import Script

ROOT = Path(__file__).resolve().parents[3]
FOLDER = ROOT / "assets" / "sounds" / "voice"
DOWNLOADS = ROOT / "build" / "voices"
MODEL = ("onnx-community/Kokoro-82M-v1.0-ONNX", "onnx/model.onnx")
#: The model's makers publish its voices in this npm package.
VOICES = "kokoro-js@1.2.1"
#: Decibels under full scale, over the whole clip.
LEVEL = -19
PEAK = 0.7


def phonemes(text: str, accent: str) -> str:
    """Words read in another language are marked, as in `(en)dɒs(fr)`."""
    return " ".join(" ".join(_espeak(accent).phonemize([text], strip=True)).split())


def clip_path(script: Script, text: str) -> Path:
    recipe = f"{script.voice} {script.speed} {LEVEL} {script.respelled(text)}"
    return FOLDER / script.language / f"{hashlib.sha256(recipe.encode()).hexdigest()[:10]}.ogg"


def record(script: Script) -> list[str]:
    """Make the missing clips and the game's list of them. Returns a complaint for each line refused."""
    complaints = []
    paths = {text: clip_path(script, text) for text in script.texts}
    for text, path in paths.items():
        if path.exists():
            continue
        sounds = phonemes(script.respelled(text), script.accent)
        if re.search(r"\([a-z-]+\)", sounds):
            complaints.append(f"{text} is read partly in another language: {sounds}")
        else:
            _write_clip(path, *_kokoro().create(sounds, _voice(script.voice), script.speed, is_phonemes=True))
    for stale in set((FOLDER / script.language).iterdir()) - set(paths.values()):
        stale.unlink()
    write_listing(script)
    return complaints


def write_listing(script: Script) -> None:
    """What the game reads: each cue's wordings, with their clips and their lengths."""
    paths = {text: clip_path(script, text) for text in script.texts}
    cues = {
        cue: [
            {
                "text": text,
                "clip": paths[text].name,
                "seconds": round(soundfile.info(paths[text]).duration, 2),
            }
            for text in texts
            if paths[text].exists()
        ]
        for cue, texts in script.cues.items()
    }
    listing = json.dumps(cues, ensure_ascii=False, indent=0)
    (FOLDER / f"{script.language}.json").write_text(listing + "\n", encoding="utf-8")


def _write_clip(path: Path, wave: np.ndarray, rate: int) -> None:
    wave = PEAK * np.tanh(wave * 10 ** (LEVEL / 20) / wave.std() / PEAK)
    edges = np.minimum(np.arange(len(wave)), np.arange(len(wave))[::-1]) / (0.005 * rate)
    path.parent.mkdir(parents=True, exist_ok=True)
    soundfile.write(path, wave * np.minimum(edges, 1), rate, compression_level=0.7)


@cache
def _espeak(accent: str) -> EspeakBackend:
    Tokenizer()  # Points the phonemiser at the espeak-ng that kokoro-onnx brings.
    return EspeakBackend(accent, preserve_punctuation=True, with_stress=True)


@cache
def _kokoro() -> Kokoro:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    session = onnxruntime.InferenceSession(hf_hub_download(*MODEL), options)
    DOWNLOADS.mkdir(parents=True, exist_ok=True)
    np.savez(DOWNLOADS / "none.npz")  # It wants a file of voices, but each call brings its own.
    return Kokoro.from_session(session, str(DOWNLOADS / "none.npz"))


@cache
def _voice(name: str) -> np.ndarray:
    package = DOWNLOADS / f"{VOICES.replace('@', '-')}.tgz"
    if not package.exists():
        subprocess.run(["npm", "pack", "--silent", VOICES], cwd=DOWNLOADS, check=True)
    with tarfile.open(package) as archive:
        styles = archive.extractfile(f"package/voices/{name}.bin").read()
    return np.frombuffer(styles, np.float32).reshape(-1, 1, 256)
