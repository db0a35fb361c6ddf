"""Answers a person's question. A small model makes things up, so it picks among true sentences."""

from collections.abc import Iterator, Sequence

from monologue_core import transcript
from monologue_core.agent.adviser import Adviser
from monologue_core.asking import few_shot, form, message, one_of
from monologue_core.world.events import Ending, Event, Kind
from monologue_core.world.room import GRIPPER
from monologue_core.world.scene import Scene, Sight, Thing
from monologue_core.world.situation import Situation

NO_ANSWER = "I have no record of that."

# It begins as the prompts for actions do, so that a local server gives up that short one for it.
_PROMPT = few_shot(
    "You run a robot. Answer the question in one sentence, from the record alone. Reply in JSON.",
    [
        (
            "Human: Put the pear on the tray\nAction: move the pear to the tray\n"
            "Outcome: succeeded\nObjects: pear (on tray), tray, white cup, tall cup\n"
            "Question: Where is the pear?",
            {"answer": "The pear is on the tray."},
        ),
        (
            "Question: Which thing did you move?",
            {"answer": "I set out to move the pear to the tray."},
        ),
        ("Question: Are you done?", {"answer": "My task's outcome: succeeded."}),
        ("Question: What are the cups like?", {"answer": "I see 2: the white cup, the tall cup."}),
        ("Question: Is there a fork?", {"answer": NO_ANSWER}),
        ("Question: What's the time?", {"answer": NO_ANSWER}),
    ],
)


def answer(
    adviser: Adviser, question: str, scene: Scene, deeds: Sequence[str], *, freely: bool
) -> str:
    """`deeds` are lines of the transcript."""
    look = transcript.lines([Event(Kind.SCENE, transcript.describe_scene(scene))])
    asked = "\n".join([*deeds, *look, f"Question: {transcript.one_line(question)}"])
    shape = form("_Answer", answer=str if freely else one_of(statements(scene, deeds)))
    return str(adviser.ask([*_PROMPT, message("user", asked)], shape).answer)


def statements(scene: Scene, deeds: Sequence[str]) -> list[str]:
    """Return what the robot can say truly."""
    said = [*(_in_a_room(scene) if scene.is_room else _at_a_table(scene)), *_done(deeds)]
    seen = [one for one in scene.present if one.sight is Sight.VISIBLE]
    words = dict.fromkeys(word for one in seen for word in one.label.split())
    groups = [seen, *([one for one in seen if word in one.label.split()] for word in words)]
    said += [f"I see {len(group)}: {_listed(group)}" for group in groups if group]
    lost = (one for one in scene.things if one.sight is Sight.MISSING and not one.fixed)
    said += [f"The {one.name} is out of sight" for one in lost]
    return [*dict.fromkeys(f"{one.rstrip('.')}." for one in said), NO_ANSWER]


def _at_a_table(scene: Scene) -> Iterator[str]:
    for thing in scene.present:
        places = [f"on the {scene[one].name}" for one in thing.rests_on]
        places += [f"in the {scene[thing.inside].name}"] if thing.inside else []
        for place in ["in my gripper"] if thing.held else places or ["on the table"]:
            yield f"The {thing.name} is {place}"
        if thing.shape.hollow and thing.sight is Sight.VISIBLE:
            load = scene.load_on(thing)
            yield f"The {thing.name} " + (f"holds {_listed(load)}" if load else "is empty")


def _in_a_room(scene: Scene) -> Iterator[str]:
    now = Situation.of(scene)
    yield from (f"I am at the {place}" for place in sorted(now.here))
    for thing in scene.present:
        if (place := now.where(thing.id)) == GRIPPER:
            yield f"The {thing.name} is in my gripper"
        elif place:
            tense = "is" if thing.sight is Sight.VISIBLE else "was last seen"
            yield f"The {thing.name} {tense} at the {place}"


def _done(deeds: Sequence[str]) -> Iterator[str]:
    """An action is told as an aim, since it may have failed."""
    lines = [line.partition(": ")[::2] for line in deeds]

    def of(kind: Kind) -> list[str]:
        return [text for who, text in lines if who == transcript.speaker(kind)]

    if actions := of(Kind.ACTION):
        yield f"I set out to {', then to '.join(actions)}"
    yield from (f"I was told: {text}" for text in of(Kind.INSTRUCTION)[:1])
    for text in of(Kind.OUTCOME):
        ending, _, reason = text.partition(": ")
        yield f"My task's outcome: {text}"
        if reason and ending != Ending.SUCCEEDED:
            yield reason[0].upper() + reason[1:]
    yield from (f"A skill reported: {text}" for text in of(Kind.RESULT))


def _listed(things: Sequence[Thing]) -> str:
    return ", ".join(f"the {one.name}" for one in things)
