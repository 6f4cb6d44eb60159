package aimc.core.port;

import aimc.core.geometry.Box;
import aimc.core.geometry.Vec;
import java.util.UUID;

/**
 * An entity at one moment.
 *
 * @param type as in {@code minecraft:item}, {@code minecraft:falling_block} or {@code aimc:agent}
 * @param name a player's or a custom name, otherwise empty
 * @param health 0 for things that are not alive
 * @param stack what a dropped item is, otherwise {@link Stack#EMPTY}
 * @param hostility null unless it is a monster that nobody owns, or any mob that is after an agent
 * @param livestockStatus null unless it is livestock
 * @param fleece the wool that shears would get from it now, otherwise empty
 */
public record Sighting(
    UUID id, String type, String name, Vec position, Box box, float health, Stack stack, Hostility hostility,
    LivestockStatus livestockStatus, String fleece
) {
    public boolean hostile() {
        return hostility != null;
    }
}
