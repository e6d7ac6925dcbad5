from itertools import combinations

SOUNDS = ["deal", "card", "trick", "turn", "win", "loss"]

# The page plays into a recording instead of the speakers.
RECORDER = """
window.AudioContext = function () {
    window.recording = new OfflineAudioContext(1, 2 * 16000, 16000);
    return Object.defineProperty(recording, "state", { get: () => window.audioState ?? "running" });
};
"""
# Each import under a new address is a fresh copy of the module, and so a fresh recording.
LISTEN = """async ([sound, isOn]) => {
    const { settings } = await import("/static/ui/settings.js");
    const { playSound, startSound } = await import(`/static/ui/sound.js?${sound}-${isOn}`);
    settings.set("sound", true);
    startSound();
    dispatchEvent(new Event("keydown"));
    settings.set("sound", isOn);
    playSound(sound);
    const samples = [...(await recording.startRendering()).getChannelData(0)];
    const peak = Math.max(...samples.map(Math.abs));
    const heard = samples.slice(0, samples.findLastIndex((sample) => Math.abs(sample) > 0.002) + 1);
    const crossings = heard.filter((sample, i) => sample * heard[i - 1] < 0).length;
    return { peak, seconds: heard.length / 16000, pitch: (crossings * 8000) / (heard.length || 1) };
}"""


def differ(one, other):
    return max(one, other) > 1.3 * min(one, other)


def test_the_six_sounds_are_soft_and_distinct_and_stop_when_sound_is_off(new_page):
    page = new_page()
    page.add_init_script(RECORDER)
    page.goto("/")
    heard = {sound: page.evaluate(LISTEN, [sound, True]) for sound in SOUNDS}
    assert all(0.015 < sound["peak"] < 0.35 for sound in heard.values()), heard
    for one, other in combinations(heard.values(), 2):
        assert differ(one["seconds"], other["seconds"]) or differ(one["pitch"], other["pitch"]), heard

    assert page.evaluate(LISTEN, ["win", False])["peak"] == 0


def test_a_sound_is_not_saved_up_while_audio_is_suspended(new_page):
    page = new_page()
    page.add_init_script(RECORDER + "window.audioState = 'suspended';")
    page.goto("/")
    assert page.evaluate(LISTEN, ["win", True])["peak"] == 0
