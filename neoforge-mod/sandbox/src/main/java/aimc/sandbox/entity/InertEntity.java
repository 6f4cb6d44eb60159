package aimc.sandbox.entity;

import aimc.core.geometry.Box;
import aimc.core.geometry.Vec;
import aimc.core.port.Menace;
import aimc.sandbox.data.EntityType;
import java.util.Set;
import java.util.UUID;

/** A summoned entity that can be hurt, and does nothing. */
public final class InertEntity extends Entity {
    private static final int HURT_COOLDOWN = 10;
    private static final Set<String> MONSTERS = Set.of(("blaze bogged breeze cave_spider creeper drowned elder_guardian"
        + " ender_dragon enderman endermite evoker ghast giant guardian hoglin husk illusioner magma_cube phantom"
        + " piglin piglin_brute pillager ravager shulker silverfish skeleton slime spider stray vex vindicator warden"
        + " witch wither wither_skeleton zoglin zombie zombie_villager zombified_piglin").split(" "));

    private static final Set<String> NEUTRAL = Set.of("enderman", "piglin", "zombified_piglin");

    private final EntityType kind;
    private Vec position;
    private float health;
    private int cooldown;

    public InertEntity(UUID id, EntityType kind, Vec feet) {
        super(id, kind.id());
        this.kind = kind;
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
    public Menace menace() {
        String name = type().replace("minecraft:", "");
        return MONSTERS.contains(name) ? new Menace(Menace.Style.MELEE, NEUTRAL.contains(name), null) : null;
    }

    @Override
    public void tick() {
        cooldown = Math.max(0, cooldown - 1);
    }

    @Override
    public void hurt(float amount, String cause) {
        if (cooldown == 0 && health > 0) {
            cooldown = HURT_COOLDOWN;
            health = Math.max(0, health - amount);
            if (health == 0) {
                remove();
            }
        }
    }
}
