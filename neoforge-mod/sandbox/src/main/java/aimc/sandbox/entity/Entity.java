package aimc.sandbox.entity;

import aimc.core.geometry.Box;
import aimc.core.geometry.Vec;
import aimc.core.port.Hostility;
import aimc.core.port.LivestockStatus;
import aimc.core.port.Sighting;
import aimc.sandbox.items.ItemStack;
import aimc.sandbox.items.Slots;
import java.util.Optional;
import java.util.UUID;

/** Something in the world that is not a block. */
public abstract class Entity {
    private final UUID id;
    private final String type;
    private String name = "";
    private boolean removed;

    protected Entity(UUID id, String type) {
        this.id = id;
        this.type = type;
    }

    public final UUID id() {
        return id;
    }

    /** A full id, as in {@code minecraft:item}. */
    public final String type() {
        return type;
    }

    /** A player's or a custom name, otherwise empty. */
    public final String name() {
        return name;
    }

    public final void rename(String newName) {
        name = newName;
    }

    public final boolean isRemoved() {
        return removed;
    }

    /** Takes it out of the world with no drops. */
    public final void remove() {
        removed = true;
    }

    /** The middle of its feet. */
    public abstract Vec position();

    public abstract Box box();

    /** Only moves it. The world's own teleport also loads chunks. */
    public abstract void moveTo(Vec feet);

    /** 0 for things that are not alive. */
    public float health() {
        return 0;
    }

    /** What a dropped item is, otherwise empty. */
    public ItemStack stack() {
        return ItemStack.EMPTY;
    }

    /** Empty for entities that carry nothing. */
    public Optional<Slots> slots() {
        return Optional.empty();
    }

    /** Whether a block cannot be placed where it would overlap this. */
    public boolean obstructs() {
        return health() > 0;
    }

    /** Null unless it is a monster. */
    public Hostility hostility() {
        return null;
    }

    /** Null unless it is livestock. */
    public LivestockStatus livestockStatus() {
        return null;
    }

    /** The wool that shears would get from it now, otherwise empty. */
    public String fleece() {
        return "";
    }

    public void tick() { }

    /** {@code cause} is a damage type's id. Most entities take no damage. */
    public void hurt(float amount, String cause) { }

    /** A blow or an arrow that travels along {@code heading}. False if it did no harm. */
    public boolean strike(float amount, String cause, Vec heading, Entity attacker) {
        float before = health();
        hurt(amount, cause);
        return health() < before;
    }

    /** An explosion's damage, which comes from {@code centre}. */
    void blast(float amount, String cause, Vec centre) {
        hurt(amount, cause);
    }

    public void kill() {
        remove();
    }

    public final Sighting sighting() {
        return new Sighting(id, type, name, position(), box(), health(), stack().describe(), hostility(),
            livestockStatus(), fleece());
    }
}
