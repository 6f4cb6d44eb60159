package aimc.core.port;

import java.util.UUID;
import java.util.function.Consumer;

/**
 * Opens menus by a right-click with a bare hand. Each is closed again before the call returns, so no item is ever in
 * one when the game saves, or when the agent or its owner goes. What closing hands back is gained, or spilled.
 */
public interface Menus {
    /** {@link Verdict#NO_EFFECT} for a block that has none, and then {@code work} is not called. */
    Verdict ofBlock(Click click, Consumer<Menu> work);

    Verdict ofEntity(UUID entity, Consumer<Menu> work);
}
