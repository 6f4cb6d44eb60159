"""What each move costs, in hundredths of a game tick."""

TICK = 100
IMPOSSIBLE = 1 << 28

RUN = 310  # sprint-jumping where there is room, and sprinting at 356 where there is not
SPRINT = 356  # 5.612 blocks a second, which is all that slow or slippery ground allows
STAIR = 100  # on top of the run
JUMP = 500  # on top of the run: a jump onto a block is in the air for 9 ticks
FALL = 280  # times the root of the height, on top of the run
LEAP = 1700  # 12 ticks in the air, and a margin for the risk
WIDER = 300  # for each block of a gap after the first
SWIM = 1020  # 0.098 blocks a tick
STROKE = 560  # sprint-swimming, at 0.196 blocks a tick, where the water is deep enough to duck under
LIFT = 200  # up a bubble column
WHIRLPOOL = 330  # down one, at 0.3 blocks a tick
SNEAK_OUT = 2000  # from the magma at its foot
WEB = 5500  # 0.03 blocks a tick, for as long as the body touches it
SWIM_UP = 570  # 0.175 blocks a tick
SWIM_DOWN = 800
CLIMB_UP = 850  # 2.35 blocks a second
CLIMB_DOWN = 670  # 0.15 blocks a tick, which also caps the speed through vines
CURRENT = 500  # flowing water pushes a body off its line
DIVE = 500  # a margin for each move with the head under water
WET = 10000  # for work under water, which is followed by a rise and a rest
BUCKET = 6000  # a margin for a fall that it breaks with a bucket of water
OPEN = 500  # for each half of a door: stopping to open it, and again to close it
AFTER_DIG = 500  # a player's pause between blocks
PILLAR = 2000  # 10 ticks, and as much again for the block that it uses up
BRIDGE = 2200  # on top of the run: sneaking to the edge, and the block
BESIDE_HARM = 1000  # next to lava or a cactus, it stops on every cell
IN_A_CAVE = 2500  # for each open corner, so that a tunnel round the cave is cheaper than a walk through it
NEAR_A_MONSTER = 1200  # right beside it, and less further off
LOOSE_ROOF = 4000  # sand that falls into a tunnel has to be dug again
TRIGGER = 20000  # a plate at a door, which any other way within about 50 blocks beats
BLIND_FLOOR = 20000  # for digging down where lava may be beside the hole, which it could not plug from inside
SHUNNED = 10000  # for each time that the body failed to get to a cell
