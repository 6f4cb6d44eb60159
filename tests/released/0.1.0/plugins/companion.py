"""Handlers that make the agent better company without an AI. Copy this file into config/aimc/plugins."""

from aimc.plugin import Body, Chat, Damage, TaskEnd, every, on_chat, on_damage, on_task_end

ORDERS = {"come": "come", "follow me": "follow", "stay": "stop", "stop": "stop"}
LOW_HEALTH = 8
DUSK = 12_000

was_day = False


@on_chat
async def obey(body: Body, chat: Chat) -> None:
    """Takes `Bob, come` and the like, from the owner alone."""
    if chat.from_owner and chat.mention:
        order = chat.message.lower().replace(body.name.lower(), "", 1).strip(" @,:.!")
        if order in ORDERS:
            await body.run(ORDERS[order])


@on_damage
async def call_for_help(body: Body, damage: Damage) -> None:
    if 0 < damage.health <= LOW_HEALTH < damage.health + damage.amount:
        await body.say(f"Help! I am at {body.position}, with {damage.health:.0f} health.")


@on_task_end
async def say_where(body: Body, end: TaskEnd) -> None:
    if end.reason in ("no_path", "stuck"):
        await body.say(f"I cannot get through. I am at {body.position}.")


@every(100)
async def warn_at_dusk(body: Body) -> None:
    global was_day
    dusk, was_day = was_day and body.world.time_of_day >= DUSK, body.world.time_of_day < DUSK
    if dusk:
        await body.say("It is getting dark.")
