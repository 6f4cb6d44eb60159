package aimc.sandbox.entity;

import aimc.core.geometry.Box;
import aimc.core.geometry.Vec;
import aimc.core.port.Hostility;
import aimc.core.port.LivestockStatus;
import aimc.sandbox.data.EntityType;
import aimc.sandbox.data.Species;
import java.util.Set;
import java.util.UUID;

/** A summoned entity that can be hurt, and does nothing. One that would fight back only glares at the agent. */
public final class InertEntity extends Entity {
    private static final int HURT_COOLDOWN = 10;
    private static final Set<String> NEUTRAL = Set.of("enderman", "piglin", "zombified_piglin");
    private static final Set<String> FIGHTS_BACK = Set.of("wolf", "bee", "iron_golem", "polar_bear", "dolphin");

    private final Habitat habitat;
    private final EntityType kind;
    private final Species species;
    private Vec position;
    private float health;
    private int cooldown;
    private UUID grudge;

    InertEntity(Habitat habitat, EntityType kind, Vec feet) {
        super(habitat.newId(), kind.id());
        this.habitat = habitat;
        this.kind = kind;
        species = habitat.data().species().get(kind.id());
        position = feet;
        health = kind.health();
    }

    @Override
    public Vec position() {
        return position;
    }

    @Override
    public Box box() {
        return Box.standing(position, kind.width(), kind.height());
    }

    @Override
    public void moveTo(Vec feet) {
        position = feet;
    }

    @Override
    public float health() {
        return health;
    }

    @Override
    public Hostility hostility() {
        if (grudge != null) {
            return Hostility.provoked(Hostility.Style.MELEE, grudge);
        }
        String name = type().replace("minecraft:", "");
        return species == null || !species.hostile() ? null
            : new Hostility(Hostility.Style.MELEE, NEUTRAL.contains(name), null);
    }

    @Override
    public LivestockStatus livestockStatus() {
        return species == null || !species.livestock() ? null : name().isEmpty() ? LivestockStatus.FREE
            : LivestockStatus.NAMED;
    }

    @Override
    public void tick() {
        cooldown = Math.max(0, cooldown - 1);
    }

    @Override
    public boolean strike(float amount, String cause, Vec heading, Entity attacker) {
        if (attacker instanceof Agent && FIGHTS_BACK.contains(type().replace("minecraft:", ""))) {
            grudge = attacker.id();
        }
        return super.strike(amount, cause, heading, attacker);
    }

    @Override
    public void hurt(float amount, String cause) {
        if (cooldown == 0 && health > 0) {
            cooldown = HURT_COOLDOWN;
            health = Math.max(0, health - amount);
            if (health == 0) {
                remove();
                habitat.dropLoot(this, cause.equals("minecraft:player_attack"));
            }
        }
    }
}
