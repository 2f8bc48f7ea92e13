"""Has Whisper transcribe each new clip, and compares what it heard with the line, by sound."""

import json
import math
import re
from difflib import SequenceMatcher
from functools import cache
from itertools import accumulate, pairwise
from pathlib import Path

import numpy as np
import soundfile
import torch
from transformers import WhisperForConditionalGeneration, WhisperProcessor

from assets.source.sounds.script import LINES, TOLERANCE, Script
from assets.source.sounds.voice import clip_path, phonemes

MODEL = "openai/whisper-small"
RATE = 16_000
#: Whisper takes as long over one second as over thirty, so clips share a window.
WINDOW_SECONDS = 27
GAP_SECONDS = 0.5
#: Differences of accent, not of meaning.
_SAME_SOUND = str.maketrans("ɛɔœøɐᵻɾ", "eoəəəɪt")


def check(script: Script) -> list[str]:
    """Bring `lines/heard-<language>.json` up to date. Returns a complaint for each line that is misheard."""
    file = LINES / f"heard-{script.language}.json"
    known = json.loads(file.read_text(encoding="utf-8")) if file.exists() else {}
    clips = {path.name: text for text in script.texts if (path := clip_path(script, text)).exists()}
    heard = {
        clip: _judged(script, text, known[clip]["heard"]) for clip, text in clips.items() if clip in known
    }

    def hear(group: list[str]) -> None:
        texts = [clips[clip] for clip in group]
        for clip, text, words in zip(group, texts, _split(_transcribe(script, texts), texts), strict=True):
            heard[clip] = _judged(script, text, words)
        _save(file, heard)

    def misheard() -> list[str]:
        return [clip for clip, each in heard.items() if each["wrong"] > TOLERANCE]

    # In the order of their hashes, so that a line's neighbours give Whisper no hint.
    for group in _windows(script, {clip: clips[clip] for clip in sorted(clips.keys() - heard.keys())}):
        hear(group)
    for clip in misheard():
        hear([clip])  # In a crowded window it sometimes skips a sentence.
    _save(file, heard)
    return ["{line} came back as: {heard}".format(**heard[clip]) for clip in misheard()]


def _save(file: Path, heard: dict[str, dict]) -> None:
    rows = (f'"{clip}": {json.dumps(heard[clip], ensure_ascii=False)}' for clip in sorted(heard))
    file.write_text("{\n" + ",\n".join(rows) + "\n}\n", encoding="utf-8")


def _windows(script: Script, clips: dict[str, str]) -> list[list[str]]:
    windows, filled = [], math.inf
    for clip, text in clips.items():
        seconds = soundfile.info(clip_path(script, text)).duration + GAP_SECONDS
        if filled + seconds > WINDOW_SECONDS:
            windows.append([])
            filled = 0
        windows[-1].append(clip)
        filled += seconds
    return windows


def _transcribe(script: Script, texts: list[str]) -> str:
    waves = []
    for text in texts:
        wave, rate = soundfile.read(clip_path(script, text))
        resampled = np.fft.irfft(np.fft.rfft(wave), len(wave) * RATE // rate) * RATE / rate
        waves.append(np.pad(resampled, round(GAP_SECONDS * RATE / 2)))
    processor, model = _whisper()
    features = processor(np.concatenate(waves), sampling_rate=RATE, return_tensors="pt").input_features
    tokens = model.generate(
        features, language=script.language, task="transcribe", max_new_tokens=40 * len(texts[:10])
    )
    return processor.batch_decode(tokens, skip_special_tokens=True)[0].strip()


def _split(transcript: str, texts: list[str]) -> list[str]:
    """The part of `transcript` that goes with each of `texts`, cut between words."""
    script = " ".join(texts)
    blocks = SequenceMatcher(None, script.lower(), transcript.lower(), autojunk=False).get_matching_blocks()
    starts = [word.start() for word in re.finditer(r"(?<!\S)\w", transcript)] + [len(transcript)]
    cuts = []
    for boundary in list(accumulate(len(text) + 1 for text in texts))[:-1]:
        block = min(blocks, key=lambda b: max(b.a - boundary, boundary - b.a - b.size, 0))
        cuts.append(min(starts, key=lambda start: abs(start - (boundary - block.a + block.b))))
    return [transcript[start:end].strip() for start, end in pairwise([0, *cuts, len(transcript)])]


def _judged(script: Script, text: str, heard: str) -> dict:
    """A line whose team or score does not come back exactly is all wrong."""
    wanted, got = _sounds(script, text), _sounds(script, heard)
    facts = (_sounds(script, fact) for fact in script.facts if fact.casefold() in text.casefold())
    wrong = _distance(wanted, got) / len(wanted) if all(fact in got for fact in facts) else 1.0
    return {"line": text, "heard": heard, "wrong": round(wrong, 2)}


def _sounds(script: Script, words: str) -> str:
    read = re.sub(r"\([a-z-]+\)", "", phonemes(script.respelled(words), script.accent)) if words else ""
    plain = re.sub(r"[^\w\u0303]|[ˈˌː]", "", read).translate(_SAME_SOUND)
    return re.sub("(.)\u0303", lambda nasal: nasal[1].upper(), plain)  # One letter a sound.


def _distance(wanted: str, got: str) -> int:
    """Levenshtein's."""
    row = list(range(len(got) + 1))
    for number, sound in enumerate(wanted, 1):
        above, row = row, [number]
        for place, other in enumerate(got):
            row.append(min(above[place] + (sound != other), above[place + 1] + 1, row[place] + 1))
    return row[-1]


@cache
def _whisper() -> tuple[WhisperProcessor, WhisperForConditionalGeneration]:
    torch.set_num_threads(1)
    model = WhisperForConditionalGeneration.from_pretrained(MODEL).eval()
    quantised = torch.ao.quantization.quantize_dynamic(model, {torch.nn.Linear}, torch.qint8)
    return WhisperProcessor.from_pretrained(MODEL), quantised
