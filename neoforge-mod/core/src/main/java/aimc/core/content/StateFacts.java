package aimc.core.content;

import aimc.core.geometry.Box;
import java.util.List;
import java.util.Set;

/**
 * What is known of a block state wherever it stands.
 *
 * @param collision boxes within the cell (fences reach 1.5); for {@link Trait#SHIFTS}, the space it could take up
 * @param covers the {@code Face.bit()} of each side that is wholly opaque, hiding the neighbour's face
 * @param hardness negative where it cannot be broken
 * @param fluid also set for waterlogged blocks and water plants
 * @param fluidLevel 8 for a source or a falling column, less as it spreads, 0 without fluid
 * @param friction 0.6 for most blocks
 * @param speedFactor below 1 for blocks that slow a walker, such as soul sand
 * @param jumpFactor below 1 for blocks that weaken a jump, such as honey
 */
public record StateFacts(
    List<Box> collision, int covers, float hardness, Fluid fluid, int fluidLevel,
    float friction, float speedFactor, float jumpFactor, Set<Trait> traits
) {
    public static final int ALL_FACES = 63;

    public boolean has(Trait trait) {
        return traits.contains(trait);
    }
}
