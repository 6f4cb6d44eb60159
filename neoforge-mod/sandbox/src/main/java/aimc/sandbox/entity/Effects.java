package aimc.sandbox.entity;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** The status effects of an agent or a mob. Of two doses of one effect the stronger acts, while both run down. */
public final class Effects {
    /** NeoForge gives poison a damage type of its own. */
    static final String POISON_DAMAGE = "neoforge:poison";

    private static final int POISON_INTERVAL = 25;
    private static final int WITHER_INTERVAL = 40;

    /** {@code level} starts at 1. */
    public record Dose(Effect effect, int level, int ticks) {
        public Dose {
            Objects.requireNonNull(effect, "an unknown effect");
        }

        private boolean outdoes(Dose other) {
            return effect == other.effect && level >= other.level && ticks >= other.ticks;
        }
    }

    private final Living bearer;
    private final List<Dose> doses = new ArrayList<>();

    Effects(Living bearer) {
        this.bearer = bearer;
    }

    public List<Dose> doses() {
        return List.copyOf(doses);
    }

    /** False if the bearer is immune, or has as much already. */
    public boolean add(Dose dose) {
        if (bearer.isImmuneTo(dose.effect()) || doses.stream().anyMatch(old -> old.outdoes(dose))) {
            return false;
        }
        doses.removeIf(dose::outdoes);
        return doses.add(dose);
    }

    /** False if it did not have that effect. */
    public boolean remove(Effect effect) {
        return doses.removeIf(dose -> dose.effect() == effect);
    }

    public boolean has(Effect effect) {
        return level(effect) > 0;
    }

    /** 0 if it does not have the effect. */
    public int level(Effect effect) {
        Dose dose = strongest(effect);
        return dose == null ? 0 : dose.level();
    }

    /** What weakness leaves of a blow. */
    public float weaken(float damage) {
        return Math.max(0, damage - 4 * level(Effect.WEAKNESS));
    }

    boolean any() {
        return !doses.isEmpty();
    }

    double speedFactor() {
        return doses.isEmpty() ? 1 : Math.max(0, 1 - 0.15 * level(Effect.SLOWNESS)) * (1 + 0.2 * level(Effect.SPEED));
    }

    void tick() {
        if (doses.isEmpty()) {
            return;
        }
        if (isDue(Effect.POISON, POISON_INTERVAL) && bearer.health() > 1) {
            bearer.hurt(1, POISON_DAMAGE);
        }
        if (isDue(Effect.WITHER, WITHER_INTERVAL)) {
            bearer.hurt(1, "minecraft:wither");
        }
        doses.replaceAll(dose -> new Dose(dose.effect(), dose.level(), dose.ticks() - 1));
        doses.removeIf(dose -> dose.ticks() <= 0);
    }

    /** Each level halves the interval. */
    private boolean isDue(Effect effect, int interval) {
        Dose dose = strongest(effect);
        return dose != null && dose.ticks() % Math.max(1, interval >> dose.level() - 1) == 0;
    }

    private Dose strongest(Effect effect) {
        Dose best = null;
        for (Dose dose : doses) {
            if (dose.effect() == effect && (best == null || dose.level() > best.level())) {
                best = dose;
            }
        }
        return best;
    }
}
