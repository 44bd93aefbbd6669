import tracemalloc
import wave

import numpy as np
import pytest
from PIL import Image

from greenroom.affect.signals import Picture, Sound
from greenroom.corpora import media
from greenroom.corpora.media import MediaError, read_picture, read_sound, read_video, stream_sound
from tests.face_voice.performers import record

CORNER = np.full((48, 64), 200, np.uint8)
CORNER[:16, :32] = 20

SOUNDS = [
    ("wav", "pcm_u8", 8000, "mono"),
    ("wav", "pcm_s24le", 96000, "7.1"),
    ("wav", "pcm_f32le", 22050, "stereo"),
    ("aiff", "pcm_s16be", 44100, "mono"),
    ("flac", "flac", 44100, "stereo"),
    ("mp3", "libmp3lame", 44100, "stereo"),
    ("ogg", "libopus", 48000, "stereo"),
    ("opus", "libopus", 16000, "mono"),
    ("m4a", "aac", 32000, "stereo"),
]
VIDEOS = [
    ("mp4", "mpeg4", "aac"),
    ("mov", "mpeg4", "pcm_s16le"),
    ("webm", "libvpx", "libopus"),
    ("mkv", "mpeg4", "flac"),
    ("avi", "mpeg4", "libmp3lame"),
    ("flv", "flv", "aac"),
]


def tone(seconds, rate=48000):
    return (0.3 * np.sin(2 * np.pi * 440 * np.arange(seconds * rate) / rate)).astype(np.float32)


def alike(pixels, expected):
    return pixels.shape == expected.shape and np.abs(pixels - expected.astype(int)).mean() < 4


def refusal(read, path):
    with pytest.raises(MediaError) as caught:
        list(read(path))
    assert str(path) in str(caught.value)
    return caught.value.cause


@pytest.mark.parametrize("suffix", ["png", "JPG", "webp", "bmp", "tiff", "gif", "pgm"])
def test_pictures_of_each_format_read_alike_and_are_refused_when_cut(tmp_path, suffix):
    path = tmp_path / f"Zoë 顔.{suffix}"
    Image.fromarray(CORNER).convert("RGB").save(path)
    assert alike(read_picture(path), CORNER)
    path.write_bytes(path.read_bytes()[: path.stat().st_size * 2 // 3])
    assert "picture" in refusal(read_picture, path)


def test_sixteen_bits_are_scaled_and_not_clipped(tmp_path):
    Image.fromarray(CORNER.astype(np.uint16) * 257).save(tmp_path / "deep.png")
    assert alike(read_picture(tmp_path / "deep.png"), CORNER)


def test_what_is_transparent_is_white(tmp_path):
    Image.fromarray(np.dstack([CORNER, (CORNER < 99) * np.uint8(255)])).save(tmp_path / "a.png")
    assert alike(read_picture(tmp_path / "a.png"), np.where(CORNER < 99, CORNER, 255))


def test_a_phone_photo_is_turned_upright(tmp_path):
    exif = Image.Exif()
    exif[0x0112] = 6
    Image.fromarray(np.rot90(CORNER)).save(tmp_path / "phone.jpg", exif=exif)
    assert alike(read_picture(tmp_path / "phone.jpg"), CORNER)


@pytest.mark.parametrize("side", [9000, 11000, 60000])
@pytest.mark.filterwarnings("error")
def test_a_huge_picture_is_refused_by_its_header(tmp_path, side):
    (tmp_path / "huge.pgm").write_bytes(b"P5 %d %d 255 " % (side, side))
    assert refusal(read_picture, tmp_path / "huge.pgm") == "more than 64 megapixels"


@pytest.mark.parametrize(("suffix", "codec", "rate", "layout"), SOUNDS)
def test_sounds_keep_their_length_and_pitch_and_are_refused_when_cut(
    tmp_path, suffix, codec, rate, layout
):
    path = tmp_path / f"Zoë 声.{suffix}"
    record(path, audio=codec, sound=tone(2, rate), rate=rate, layout=layout)
    samples = read_sound(path)
    assert samples.dtype == np.float32
    assert len(samples) == pytest.approx(32000, abs=800)
    assert np.abs(np.fft.rfft(samples[:16000])).argmax() == 440
    path.write_bytes(path.read_bytes()[: path.stat().st_size * 2 // 3])
    assert refusal(stream_sound, path).startswith(("the file is cut", "cut", "dam", "the rec"))


def test_a_wav_whose_recorder_never_wrote_its_length_is_read(tmp_path):
    path = record(tmp_path / "piped.wav", audio="pcm_s16le", sound=tone(1))
    content = path.read_bytes()
    data = content.index(b"data") + 4
    path.write_bytes(b"RIFF\xff\xff\xff\xff" + content[8:data] + b"\xff" * 4 + content[data + 4 :])
    assert len(read_sound(path)) == 16000


def test_an_absurd_sample_rate_is_refused(tmp_path):
    path = record(tmp_path / "slow.wav", audio="pcm_s16le", sound=tone(1)[:900], rate=100)
    assert "100 Hz" in refusal(stream_sound, path)


def test_joined_mp3s_of_different_rates_are_read_through(tmp_path):
    parts = [
        record(
            tmp_path / "part.mp3", audio="libmp3lame", sound=tone(1, rate), rate=rate
        ).read_bytes()
        for rate in (44100, 22050)
    ]
    (tmp_path / "joined.mp3").write_bytes(b"".join(parts))
    assert len(read_sound(tmp_path / "joined.mp3")) == pytest.approx(32000, abs=3200)


@pytest.mark.parametrize(("suffix", "video", "audio"), VIDEOS)
def test_videos_give_frames_and_sound_in_order_and_are_refused_when_cut(
    tmp_path, suffix, video, audio
):
    path = tmp_path / f"take.{suffix}"
    record(path, video=video, audio=audio, pictures=[CORNER] * 20, sound=tone(2))
    signals = list(read_video(path))
    times = [signal.t for signal in signals]
    pictures = [signal for signal in signals if isinstance(signal, Picture)]
    assert times == sorted(times)
    assert len(pictures) == len(signals) - sum(isinstance(s, Sound) for s in signals) == 20
    assert alike(pictures[-1].pixels, CORNER)
    assert len(read_sound(path)) == pytest.approx(32000, abs=800)
    path.write_bytes(path.read_bytes()[: path.stat().st_size // 2])
    assert refusal(read_video, path).startswith(("the file is cut", "cut", "dam", "the rec"))


@pytest.mark.parametrize("turns", [1, 2, -1])
def test_a_phone_video_is_turned_upright(tmp_path, turns):
    lying = [np.rot90(CORNER, -turns)] * 2
    path = record(tmp_path / "phone.mov", video="mpeg4", pictures=lying, rotation=90 * turns)
    assert alike(next(read_video(path)).pixels, CORNER)


def test_uneven_frames_are_timed_from_the_start_of_the_file(tmp_path):
    times = [0, 0.1, 0.7, 0.8, 2.5]
    path = record(tmp_path / "a.mkv", video="mpeg4", pictures=[CORNER] * 5, times=times, start=90)
    assert [picture.t for picture in read_video(path)] == pytest.approx(times)
    assert refusal(stream_sound, path) == "it holds no sound"


@pytest.mark.parametrize("read", [read_picture, read_sound, read_video])
def test_what_is_no_media_is_named_with_its_cause(tmp_path, read):
    (tmp_path / "empty.mp4").touch()
    assert refusal(read, tmp_path / "empty.mp4") == "the file is empty"
    assert "no such file" in refusal(read, tmp_path / "missing.mp4")
    assert refusal(read, tmp_path) in ("is a directory", "permission denied")
    for suffix in ("png", "wav", "mp3", "flac", "mp4", "txt"):
        path = tmp_path / f"notes.{suffix}"
        path.write_text("Act one, scene one.\n" * 200, encoding="utf-8")
        assert refusal(read, path)


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("list.m3u8", "#EXTM3U\n#EXT-X-TARGETDURATION:1\n#EXTINF:1,\nother.aac\n#EXT-X-ENDLIST\n"),
        ("list.wav", "ffconcat version 1.0\nfile other.aac\n"),
    ],
)
def test_a_playlist_does_not_open_other_files(tmp_path, name, text):
    record(tmp_path / "other.aac", audio="aac", sound=tone(1))
    (tmp_path / name).write_text(text, encoding="utf-8")
    assert "known kind" in refusal(read_video, tmp_path / name)


def test_a_long_recording_streams_in_flat_memory_up_to_the_limit(tmp_path, monkeypatch):
    path = tmp_path / "long.wav"
    with wave.open(str(path), "wb") as file:
        file.setparams((1, 2, 16000, 0, "NONE", ""))
        file.writeframes(bytes(2 * 16000 * 60))
    tracemalloc.start()
    count = sum(len(sound.samples) for sound in stream_sound(path))
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert count == 16000 * 60
    assert peak < 500_000
    monkeypatch.setattr(media, "LONGEST_RECORDING", 30)
    with pytest.raises(MediaError, match="longer than"):
        next(stream_sound(path))
