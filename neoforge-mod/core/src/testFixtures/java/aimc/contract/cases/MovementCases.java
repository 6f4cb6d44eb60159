package aimc.contract.cases;

import aimc.contract.Scene;
import aimc.core.geometry.Vec;
import aimc.core.port.Input;
import java.util.List;

/** How a body moves. The distances are a player's. */
public final class MovementCases extends Scene {
    private static final float SOUTH = 0;
    private static final Input WALK = new Input(SOUTH, 0, 1, 0, false, false, false);
    private static final Input SNEAK = new Input(SOUTH, 0, 1, 0, false, false, true);
    private static final Input JUMP = new Input(SOUTH, 0, 0, 0, true, false, false);

    public void walks() {
        body.control(WALK);
        after(10, () -> {
            expectNear("the distance", 1.8996, moved().z());
            expectNear("the speed that it carries on", 0.1176, body.motion().velocity().z());
            expect("its being on the ground", true, body.motion().onGround());
        });
    }

    public void sprints() {
        body.control(new Input(SOUTH, 0, 1, 0, false, true, false));
        after(10, () -> expectNear("the distance", 2.4695, moved().z()));
    }

    public void sprintsOnInTheAir() {
        body.control(new Input(SOUTH, 0, 1, 0, true, true, false));
        after(5, () -> expectNear("the distance", 1.1845, moved().z()));
    }

    public void sprintSwimsLyingFlatAndStandsUpWhereItIs() {
        fill(at(-1, 0, -1), at(1, 2, 3), "glass");
        fill(at(0, 0, 0), at(0, 2, 2), "water");
        after(2, () -> body.control(new Input(SOUTH, 0, 1, 0, false, true, false)));
        after(10, () -> {
            expect("its swimming", true, body.motion().swimming());
            expectNear("the speed that it carries on", 0.1149, body.motion().velocity().z());
            expectNear("its height", 0.6, entity(body.id()).box().y1() - body.motion().position().y());
            body.control(Input.still(SOUTH, 0));
        });
        after(2, () -> {
            expectNear("its height", 1.8, entity(body.id()).box().y1() - body.motion().position().y());
            expectNear("the rise of its feet", 0, 0.05, moved().y());
        });
    }

    public void sneaks() {
        body.control(SNEAK);
        after(10, () -> expectNear("the distance", 0.5699, moved().z()));
    }

    public void stepsToItsLeft() {
        body.control(new Input(SOUTH, 0, 0, 1, false, false, false));
        after(10, () -> expectNear("the distance east", 1.8996, moved().x()));
    }

    public void walksFasterWhereTheRulesSaySo() {
        body.configure(false, false, 1.5);
        body.control(WALK);
        after(10, () -> expectNear("the distance", 2.8494, moved().z()));
    }

    public void turnsItsHeadAtOnce() {
        body.control(Input.still(-90, 30));
        expect("the yaw and pitch", List.of(-90f, 30f), List.of(body.motion().yaw(), body.motion().pitch()));
    }

    public void jumps() {
        body.control(JUMP);
        after(1, () -> expectNear("the height after a tick", 0.42, moved().y()));
        after(5, () -> expectNear("the greatest height", 1.2522, moved().y()));
    }

    public void stopsAtAWall() {
        set(ahead, "stone");
        body.control(WALK);
        after(15, () -> {
            expectNear("the distance", 1.2, moved().z());
            expect("its being blocked", true, body.motion().blocked());
        });
    }

    public void stepsUpOntoASlab() {
        set(ahead, "stone_slab");
        body.control(WALK);
        after(10, () -> expectNear("the height", 0.5, moved().y()));
    }

    public void sneakingStopsAtAnEdge() {
        set(at(0, 0, 0), "stone");
        body.teleport(feet(0, 1, 0));
        after(2, () -> body.control(SNEAK));
        after(30, () -> {
            expectNear("the height", 1, moved().y());
            expectNear("the distance", 0.775, 0.025, moved().z());
        });
    }

    public void climbsALadderAndHoldsOnBySneaking() {
        fill(at(0, 0, 1), at(0, 3, 1), "stone");
        fill(at(0, 0, 0), at(0, 3, 0), "ladder[facing=north]");
        body.control(JUMP);
        after(10, () -> {
            expect("its climbing", true, body.motion().climbing());
            expectNear("the speed that it carries on", 0.1176, body.motion().velocity().y());
            body.control(new Input(SOUTH, 0, 0, 0, false, false, true));
        });
        after(30, () -> expectNear("the height", 1.7, 0.3, moved().y()));
    }

    public void aTeleportEndsAFall() {
        body.teleport(feet(0, 9, 0));
        after(12, () -> {
            body.teleport(feet(2, 1, 0));
            expect("the position", feet(2, 1, 0), body.motion().position());
            expect("the velocity", Vec.ZERO, body.motion().velocity());
        });
        after(10, () -> expectNear("the health", 20, body.health()));
    }
}
