package aimc.core.server;

import aimc.core.geometry.Pos;
import aimc.core.geometry.Vec;
import aimc.core.perception.Perception;
import aimc.core.perception.View;
import aimc.core.perception.Vision;
import aimc.core.port.Body;
import aimc.core.port.DimensionAccess;
import aimc.core.port.Game;
import aimc.core.port.Player;
import java.util.List;
import java.util.UUID;

/** What one owner and their agent can see, and the sending of it to their host. */
final class Eyes {
    /** A vision that is not being sent gets no audits, so it is made afresh after this long. */
    private static final int UNAUDITED_TICKS = 200;

    private final Game game;
    private final UUID owner;
    private final Outbox outbox;
    private Vision aroundAgent;
    private Perception perception;
    /** Made only when a query asks about something that {@link #aroundAgent} cannot decide. */
    private Vision aroundOwner;
    private int ticks;

    Eyes(Game game, UUID owner, Outbox outbox) {
        this.game = game;
        this.owner = owner;
        this.outbox = outbox;
        ticks = Math.floorMod(owner.hashCode(), UNAUDITED_TICKS);
    }

    /** What is in view around the agent. Its far parts may lag by a few ticks, and then show less. */
    Vision around(Body body) {
        DimensionAccess dimension = body.dimension();
        Vec feet = body.motion().position();
        Player player = game.player(owner).orElse(null);
        List<Pos> eyes = player != null && isIn(dimension, player.dimension())
            ? List.of(eye(feet), eye(player.position())) : List.of(eye(feet));
        if (aroundAgent == null || !isIn(dimension, aroundAgent.dimension())) {
            aroundAgent = new Vision(game.content(), dimension, feet.cell(), eyes);
            perception = null;
        }
        aroundAgent.follow(feet.cell(), eyes);
        return aroundAgent;
    }

    /** All that either can see of a dimension, brought up to date for a query. {@code body} may be null. */
    View view(DimensionAccess dimension, Player player, Body body) {
        Vision agents = body != null && isIn(dimension, body.dimension()) ? around(body) : null;
        if (agents != null) {
            agents.settle();
        }
        boolean ownerIsThere = isIn(dimension, player.dimension());
        boolean ownerIsNear = agents != null && agents.covers(eye(player.position()));
        return new View() {
            private Vision owners;

            @Override
            public DimensionAccess dimension() {
                return dimension;
            }

            @Override
            public boolean shows(Pos pos) {
                return agents != null && agents.shows(pos) || needsOwner(pos) && owners.shows(pos);
            }

            @Override
            public boolean enters(Pos pos) {
                return agents != null && agents.enters(pos) || needsOwner(pos) && owners.enters(pos);
            }

            private boolean needsOwner(Pos pos) {
                boolean needed = ownerIsThere && !(ownerIsNear && agents.covers(pos));
                owners = needed && owners == null ? around(player) : owners;
                return needed;
            }
        };
    }

    int seen() {
        return perception == null ? 0 : perception.seen();
    }

    /** Says whether that was near the agent. */
    boolean blockChanged(DimensionAccess dimension, Pos pos) {
        hint(aroundOwner, dimension, pos);
        return hint(aroundAgent, dimension, pos);
    }

    /** The host may be wrong about a cell near the agent. */
    void lookAgain(Pos pos) {
        if (aroundAgent != null) {
            aroundAgent.hint(pos);
        }
    }

    /** The host is new or gone, so all will be sent afresh. */
    void forgetHost() {
        if (aroundAgent != null) {
            aroundAgent.unwatch();
        }
        perception = null;
    }

    void forgetBody() {
        aroundAgent = null;
        perception = null;
    }

    /** Looks round for the host, and returns how much of the budget that took. {@code body} may be null. */
    int tick(Body body, int budget, boolean mayAudit) {
        if (++ticks % UNAUDITED_TICKS == 0) {
            aroundOwner = null;
            aroundAgent = perception == null ? null : aroundAgent;
        }
        return watch(body) ? perception.tick(budget, mayAudit) : 0;
    }

    /** Takes in the changes so far, and returns how much of the budget all such urgent work has taken. */
    int catchUp() {
        return perception == null ? 0 : perception.catchUp();
    }

    void flush(Body body) {
        if (watch(body)) {
            perception.flush();
        }
    }

    private boolean watch(Body body) {
        if (body == null || !outbox.isOpen()) {
            return false;
        }
        Vision vision = around(body);
        if (perception == null) {
            perception = new Perception(vision, outbox::addWorld);
        }
        return true;
    }

    private Vision around(Player player) {
        Pos feet = player.position().cell();
        List<Pos> eyes = List.of(eye(player.position()));
        if (aroundOwner == null || !isIn(player.dimension(), aroundOwner.dimension())) {
            aroundOwner = new Vision(game.content(), player.dimension(), feet, eyes);
        }
        aroundOwner.follow(feet, eyes);
        aroundOwner.settle();
        return aroundOwner;
    }

    /** Asked of every owner for every change in the world, so the far ones are turned away first. */
    private static boolean hint(Vision vision, DimensionAccess dimension, Pos pos) {
        boolean isNear = vision != null && vision.isNear(pos) && isIn(dimension, vision.dimension());
        if (isNear) {
            vision.hint(pos);
        }
        return isNear;
    }

    private static boolean isIn(DimensionAccess dimension, DimensionAccess other) {
        return dimension.id().equals(other.id());
    }

    private static Pos eye(Vec feet) {
        return feet.plus(0, Body.EYE_HEIGHT, 0).cell();
    }
}
