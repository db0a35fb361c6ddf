import io

import numpy as np
from PIL import Image

from monologue_episodes.animation import MAX_FRAMES, Animation


def picture(column):
    pixels = np.full((30, 480, 3), 100, np.uint8)
    pixels[:, column : column + 20] = (255, 0, 0)
    return pixels


def opened(animation):
    return Image.open(io.BytesIO(animation.gif()))


def test_a_still_scene_with_camera_noise_is_one_frame():
    animation, random = Animation(), np.random.default_rng(0)
    for _ in range(10):
        noisy = picture(0) + random.normal(0, 3, (30, 480, 3))
        animation.see(noisy.clip(0, 255).astype(np.uint8))
    assert opened(animation).n_frames == 1


def test_a_caption_shows_although_nothing_moves():
    animation = Animation()
    animation.see(picture(0))
    animation.say("Success: no, " + "far too long " * 100)
    assert opened(animation).n_frames == 2


def test_a_long_episode_is_thinned_and_still_shows_its_end():
    animation = Animation()
    for column in range(0, 460):
        animation.see(picture(column))
    animation.say("Outcome: succeeded")
    gif = opened(animation)
    assert MAX_FRAMES // 3 < gif.n_frames <= MAX_FRAMES
    gif.seek(gif.n_frames - 1)
    assert gif.convert("RGB").getpixel((470, 10))[0] > 200
