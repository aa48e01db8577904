import io
import struct
import subprocess
import sys
import zlib
from pathlib import Path

import numpy as np
import pytest
from PIL import Image, ImageCms, PngImagePlugin

from ipypuzzles import EdgeEditor, Gallery, Jigsaw, Sliding, TooLarge, cut_tiles, load_picture

PIXELS = np.random.default_rng(0).integers(0, 256, (6, 8, 3), dtype=np.uint8)


def encoded(image, kind="PNG", **options):
    file = io.BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


def test_every_kind_of_source_gives_the_same_array(tmp_path):
    image, path = Image.fromarray(PIXELS), tmp_path / "café photo.jpg"
    path.write_bytes(encoded(image))
    opaque = np.dstack([PIXELS, np.full((6, 8), 255)])
    files = [path, str(path), path.read_bytes(), io.BytesIO(path.read_bytes())]
    for source in [
        *files,
        image,
        PIXELS,
        PIXELS.astype(np.int64),
        PIXELS / 255,
        opaque,
        PIXELS.tolist(),
    ]:
        picture = load_picture(source)
        assert picture.dtype == np.uint8
        assert np.array_equal(picture, PIXELS)


def test_greys_of_every_depth():
    deep = Image.fromarray(np.array([[0, 128 * 257, 65535]], np.uint16))
    for source in [[[0, 128, 255]], [[0, 0.502, 1]], encoded(deep), encoded(deep, "TIFF")]:
        assert load_picture(source).tolist() == [[[0] * 3, [128] * 3, [255] * 3]]


def test_transparency_lies_over_white():
    assert load_picture([[[0, 0, 0, 0], [0, 0, 0, 128]]]).tolist() == [[[255] * 3, [127] * 3]]
    for mode in ("P", "L", "I;16"):
        assert load_picture(encoded(Image.new(mode, (1, 1)), transparency=0)).min() == 255


def test_a_phone_photo_comes_out_upright():
    exif = Image.Exif()
    exif[0x0112] = 6
    sideways = encoded(Image.fromarray(np.rot90(PIXELS)), exif=exif)
    assert np.array_equal(load_picture(sideways), PIXELS)
    assert np.array_equal(load_picture(Image.open(io.BytesIO(sideways))), PIXELS)


def test_a_colour_profile_is_applied_and_a_broken_one_ignored():
    srgb = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    red_is_blue = srgb.replace(b"rXYZ", b"temp").replace(b"bXYZ", b"rXYZ").replace(b"temp", b"bXYZ")
    red = Image.new("RGB", (1, 1), (255, 0, 0))
    assert load_picture(encoded(red, icc_profile=red_is_blue))[0, 0] == pytest.approx(
        [0, 0, 255], abs=2
    )
    assert load_picture(encoded(red, icc_profile=b"junk"))[0, 0].tolist() == [255, 0, 0]


def exif_with_orientation(kind, count, value):
    return b"II*\0" + struct.pack("<IHHHI4sI", 8, 1, 0x0112, kind, count, value, 0)


UNREADABLE_EXIF = {
    "plain text": b"Taken on holiday, with the old camera",
    "cut off": b"II*\0\x08",
    "pointing outside": b"II*\0\xff\xff\xff\x7f",
    "orientation as text": exif_with_orientation(2, 3, b"up"),
    "orientation too large": exif_with_orientation(4, 1, b"\xff" * 4),
    "orientation as a float": exif_with_orientation(11, 1, struct.pack("<f", 1.5)),
}


@pytest.mark.filterwarnings("ignore:Corrupt EXIF")
@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP"])
@pytest.mark.parametrize("fault", UNREADABLE_EXIF)
def test_an_unreadable_exif_block_is_ignored(kind, fault):
    image = Image.fromarray(PIXELS)
    file = encoded(image, kind, dpi=(300, 300), exif=b"Exif\0\0" + UNREADABLE_EXIF[fault])
    for source in (file, Image.open(io.BytesIO(file))):
        assert np.array_equal(load_picture(source), load_picture(encoded(image, kind)))


def test_metadata_that_pillow_refuses_is_named(tmp_path):
    image, notes = Image.fromarray(PIXELS), PngImagePlugin.PngInfo()
    notes.add_text("Comment", "x" * 2_000_000, zip=True)
    small = encoded(image, icc_profile=b"junk")
    for file, cause in [
        (encoded(image, icc_profile=bytes(2_000_000)), "a colour profile"),
        (small.replace(b"ICC Profile\0\0", b"ICC Profile\0\1"), "a colour profile"),
        (small.replace(b"ICC Profile", b"Bad  digest"), "a colour profile"),
        (encoded(image, pnginfo=notes), "a text block"),
    ]:
        (tmp_path / "scan.png").write_bytes(file)
        with pytest.raises(ValueError, match=rf"scan\.png has {cause} that Pillow refuses"):
            load_picture(tmp_path / "scan.png")
        assert Gallery(tmp_path).names == ["scan.png"]
    with pytest.raises(ValueError, match="cut off"):
        load_picture(small[: small.index(b"ICC Profile") + 3])


def test_a_colour_profile_that_is_not_even_bytes_is_ignored():
    image = Image.fromarray(PIXELS)
    image.info["icc_profile"] = "sRGB"  # as from a TIFF whose tag has the wrong type
    assert np.array_equal(load_picture(image), PIXELS)


@pytest.mark.parametrize(
    "address",
    [
        "https://example.invalid/cat.jpg",
        " HTTP://example.invalid/" + "long" * 100,
        Path("https://example.invalid/cat.jpg"),
        "www.example.invalid/cat.jpg",
    ],
    ids=["plain", "long", "path", "www"],
)
def test_a_web_address_is_told_that_nothing_is_fetched(address):
    for take in [
        load_picture,
        Jigsaw,
        Gallery,
        lambda picture: Gallery([picture]),
        lambda picture: Sliding(picture=picture),
        lambda picture: EdgeEditor(picture=picture),
        lambda picture: cut_tiles(picture, 20),
    ]:
        with pytest.raises(ValueError, match="is a web address, and nothing is fetched"):
            take(address)


def test_a_file_may_be_named_like_a_web_address():
    Image.fromarray(PIXELS).save("www.example.invalid.png")
    assert np.array_equal(load_picture("www.example.invalid.png"), PIXELS)


def test_a_large_picture_shrinks_in_proportion():
    assert load_picture(encoded(Image.new("RGB", (2500, 5000)), "JPEG")).shape == (2048, 1024, 3)


@pytest.mark.filterwarnings("ignore:Corrupt EXIF")
@pytest.mark.parametrize("kind", ["PNG", "JPEG", "WEBP", "GIF", "TIFF", "BMP", "AVIF"])
def test_a_cut_off_file_is_named(tmp_path, kind):
    whole = encoded(Image.fromarray(load_picture()[:200, :200]), kind)
    for length in (0, 20, len(whole) // 2):
        (tmp_path / "holiday.pic").write_bytes(whole[:length])
        with pytest.raises(ValueError, match=r"holiday\.pic"):
            load_picture(tmp_path / "holiday.pic")


@pytest.mark.parametrize(
    ("source", "words"),
    [
        ("nowhere.png", r"nowhere\.png: No such file"),
        (__file__, r"test_pictures\.py is not a picture"),
        (np.zeros((3, 4, 5)), "shape"),
        (np.full((2, 2), 200.0), "floats from 0 to 1"),
        (np.full((2, 2), np.nan), "floats from 0 to 1"),
        (np.full((2, 2), 300), "0 to 255"),
        (7, "a path, bytes"),
    ],
)
def test_what_is_no_picture_is_refused(source, words):
    with pytest.raises(ValueError, match=words):
        load_picture(source)


def test_a_small_file_that_claims_a_billion_pixels():
    file = bytearray(encoded(Image.new("L", (1, 1))))
    file[16:24] = struct.pack(">II", 40_000, 25_000)
    file[29:33] = struct.pack(">I", zlib.crc32(file[12:29]))
    with pytest.raises(TooLarge):
        load_picture(bytes(file))


def test_heic_loads_and_without_the_extra_says_what_to_install(tmp_path):
    import pillow_heif

    pillow_heif.from_pillow(Image.new("RGB", (64, 32), "red")).save(tmp_path / "phone.heic")
    assert load_picture(tmp_path / "phone.heic").shape == (32, 64, 3)
    code = "import sys, ipypuzzles; sys.modules['pillow_heif'] = None\n"
    code += "print(ipypuzzles.Gallery('.'), ipypuzzles.Gallery(['phone.heic']), sep='\\n')\n"
    code += "ipypuzzles.load_picture('phone.heic')"
    (tmp_path / "notes.txt").write_text("hello")
    assert repr(Gallery(tmp_path)) == "Gallery of 1 picture; skipped 1 other file"
    run = subprocess.run([sys.executable, "-c", code], cwd=tmp_path, capture_output=True, text=True)
    assert "phone.heic is a HEIC picture" in run.stderr
    assert "pip install pillow-heif" in run.stderr
    advice = "1 HEIC picture. HEIC needs ipypuzzles' heic extra: pip install pillow-heif"
    assert run.stdout.splitlines() == [
        f"Gallery of 0 pictures; skipped 1 other file and {advice}",
        f"Gallery of 0 pictures; skipped {advice}",
    ]


def test_other_peoples_files(shared_data):
    paths = [path for path in (shared_data / "pictures").glob("*/*") if path.name != "LICENSE"]
    pictures = {path.name: load_picture(path) for path in paths}
    assert len(pictures) > 50
    assert all(p.dtype == np.uint8 and p.shape[2] == 3 for p in pictures.values())
    upright = pictures["Landscape_1.jpg"].astype(int)
    for orientation in range(2, 9):
        assert (
            abs(pictures[f"Landscape_{orientation}.jpg"] - upright).mean() < 5
        )  # each bears its own digit
    assert len(np.unique(pictures["basn0g16.png"])) > 200
    for name in ["tbbn2c16.png", "tbbn3p08.png", "tbwn0g16.png", "tbrn2c08.png", "transparent.gif"]:
        assert pictures[name][0, 0].tolist() == [255] * 3
