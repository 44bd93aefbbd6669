"""The default body: the character that the pages draw."""

from greenroom.plugins import Body, Express, Plugin, Pose, Say, hookimpl


class Avatar(Body):
    def perform(self, act: Say | Express) -> Pose | None:
        if isinstance(act, Say):
            # The pages draw speech from the line itself.
            return None
        return Pose(act.emotion, act.intensity, act.facing, act.gesture)


@hookimpl
def greenroom_bodies() -> list[Plugin[Body]]:
    return [Plugin("avatar", lambda settings, character: Avatar())]
