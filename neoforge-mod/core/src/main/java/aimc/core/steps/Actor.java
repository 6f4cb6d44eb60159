package aimc.core.steps;

import aimc.core.content.Content;
import aimc.core.geometry.Box;
import aimc.core.geometry.Pos;
import aimc.core.geometry.Vec;
import aimc.core.perception.Sight;
import aimc.core.perception.Surroundings;
import aimc.core.perception.View;
import aimc.core.port.Body;
import aimc.core.port.Click;
import aimc.core.port.Input;
import aimc.core.port.Motion;
import aimc.core.port.Sighting;
import aimc.core.port.Verdict;
import aimc.core.rules.Rules;
import aimc.core.steering.Driver;
import aimc.core.wire.Reason;
import aimc.core.wire.Refusal;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** A body in the current tick, with what steps need in order to act through it. */
public final class Actor {
    /** A player reaches 3 blocks for an entity, where they reach 4.5 for a block. */
    public static final double ENTITY_REACH_SHARE = 3 / 4.5;
    private static final float USING_PACE = 0.2f;

    private final Body body;
    private final Rules rules;
    private final Motion motion;
    private final Surroundings around;
    private final View view;
    private final Surroundings known;
    private final Cooldowns cooldowns;
    private final Cargo cargo;
    private final Consumer<String> log;
    private Input input;
    private Vec gaze;
    private boolean jump;
    private boolean sinks;

    public Actor(
        Body body, View view, Rules rules, Content content, Cooldowns cooldowns, Cargo cargo, Consumer<String> log
    ) {
        this.log = log;
        this.body = body;
        this.rules = rules;
        this.cooldowns = cooldowns;
        this.cargo = cargo;
        motion = body.motion();
        around = new Surroundings(content, body.dimension());
        this.view = view;
        known = new Surroundings(content, view::state);
    }

    public Body body() {
        return body;
    }

    public Rules rules() {
        return rules;
    }

    public Motion motion() {
        return motion;
    }

    /** As they really are, for steering and reflexes. What a host is told must not depend on them. */
    public Surroundings around() {
        return around;
    }

    /** As far as they can be seen, for whatever decides a step's outcome. */
    public Surroundings known() {
        return known;
    }

    public View view() {
        return view;
    }

    Cooldowns cooldowns() {
        return cooldowns;
    }

    public Cargo cargo() {
        return cargo;
    }

    public Equipment equipment() {
        return new Equipment(body, around.content());
    }

    public Driver driver() {
        return new Driver(around, motion, pace());
    }

    /** Its walking speed as a multiple of a player's, with the server's rule and its effects. */
    public double pace() {
        Map<String, Integer> effects = body.effects();
        return rules.moveSpeed() * Math.max(0.05, 1 - 0.15 * effects.getOrDefault("minecraft:slowness", 0))
            * (1 + 0.2 * effects.getOrDefault("minecraft:speed", 0));
    }

    public boolean isAirborne() {
        return !motion.onGround() && !motion.inWater() && !motion.climbing();
    }

    public Sight sight() {
        return Sight.from(known, motion.position(), rules.reach());
    }

    /** Checked before anything else about a block, so that no answer tells of one that cannot be seen. */
    Click aim(Pos block) {
        requireReach(block);
        return sight().aim(block).filter(click -> known.state(block) >= 0)
            .orElseThrow(() -> new Refusal(Reason.NO_SIGHT, "cannot see " + block));
    }

    /** An entity, and a point on it that can be clicked. */
    public record EntityClick(Sighting entity, Vec point) { }

    /** One that is out of sight gets the same answer as one that is not there. Players and agents are refused. */
    public EntityClick aim(UUID entity) {
        Sight sight = sight();
        double reach = rules.reach() * ENTITY_REACH_SHARE;
        EntityClick click = view.entities(Box.standing(sight.eye(), 0, 0).grown(reach, reach, reach))
            .stream().filter(found -> found.id().equals(entity)).flatMap(found -> {
                Box inside = found.box().grown(-0.01, -0.01, -0.01);
                return Stream.of(inside.nearest(sight.eye()), inside.nearest(found.position()))
                    .map(point -> new EntityClick(found, point));
            }).filter(each -> each.point().distance(sight.eye()) <= reach && sight.isClear(each.point(), null))
            .findFirst().orElseThrow(() -> new Refusal(Reason.OUT_OF_REACH, "it sees no such entity within reach"));
        if (Set.of("minecraft:player", "aimc:agent").contains(click.entity().type())) {
            throw new Refusal(Reason.NOT_ALLOWED, "it does not click on players or agents");
        }
        return click;
    }

    void requireReach(Pos block) {
        if (!sight().isInReach(block)) {
            throw new Refusal(Reason.OUT_OF_REACH, block + " is beyond the reach of " + rules.reach());
        }
    }

    public static void require(Verdict verdict, String action, Pos block) {
        if (verdict != Verdict.DONE) {
            throw new Refusal(Reason.valueOf(verdict.name()), switch (verdict) {
                case PROTECTED -> "its owner may not " + action + " " + block;
                case LOCKED -> "the container at " + block + " is locked";
                case LID_BLOCKED -> "the lid of the container at " + block + " is blocked";
                default -> "the game would not let it " + action + " " + block;
            });
        }
    }

    /** For the server's log. */
    public void log(String deed) {
        log.accept(deed);
    }

    /** Turns at once, since the game takes a block's facing from the head. */
    public void lookAt(Vec point) {
        gaze = point.minus(sight().eye());
        body.control(Input.still(gaze.yaw(), gaze.pitch()));
    }

    void jump() {
        jump = true;
    }

    /** Under water, digging takes five times as long again with the feet off the ground. */
    void keepToTheBottom() {
        sinks = motion.eyesInWater() && (motion.onGround() || !around.hasRoom(motion.position().plus(0, -1.5, 0)));
    }

    public void steer(Input keys) {
        input = keys;
    }

    public boolean isSteered() {
        return input != null;
    }

    /** Gives the body this tick's keys: those of a step that moves it, or else those that keep it at a spot. */
    public void apply(Vec spot) {
        Input keys = input != null ? input : gaze == null ? driver().stay(spot, motion.yaw(), motion.pitch())
            : driver().stay(spot, gaze.yaw(), gaze.pitch());
        if (body.hands().isUsing()) {
            // The game leaves this to a player's client.
            keys = new Input(keys.yaw(), keys.pitch(), USING_PACE * keys.forward(), USING_PACE * keys.left(),
                keys.jump(), false, keys.sneak());
        }
        keys = sinks ? new Input(keys.yaw(), keys.pitch(), keys.forward(), keys.left(), false, false, true) : keys;
        body.control(jump ? new Input(keys.yaw(), keys.pitch(), keys.forward(), keys.left(), true, false, false)
            : keys);
    }
}
