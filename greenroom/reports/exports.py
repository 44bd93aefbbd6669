"""The built-in exporters. Both write transcripts that `greenroom annotate` reads."""

from collections.abc import Sequence

import msgspec

from greenroom.plugins import Exporter, ExporterPlugin, Transcript, hookimpl


class TextExporter(Exporter):
    def export(self, scenes: Sequence[Transcript]) -> bytes:
        blocks = ("".join(f"{t.speaker}: {t.text}\n" for t in scene.turns) for scene in scenes)
        return "\n".join(blocks).encode()


class JsonLinesExporter(Exporter):
    def export(self, scenes: Sequence[Transcript]) -> bytes:
        return msgspec.json.Encoder().encode_lines(
            {
                "scene": f"{number}. {scene.title}",
                "at": round(turn.at, 1),
                "speaker": turn.speaker,
                "text": turn.text,
                "emotion": turn.reading.emotion,
                "addressees": turn.reading.addressees,
            }
            for number, scene in enumerate(scenes, 1)
            for turn in scene.turns
        )


@hookimpl
def greenroom_exporters() -> list[ExporterPlugin]:
    return [
        ExporterPlugin("text", lambda _: TextExporter(), suffix="txt", media_type="text/plain"),
        ExporterPlugin(
            "jsonl", lambda _: JsonLinesExporter(), suffix="jsonl", media_type="application/jsonl"
        ),
    ]
