package aimc.core.port;

import aimc.core.geometry.Vec;
import java.util.UUID;

/** A player who is online. */
public interface Player {
    UUID id();

    String name();

    DimensionAccess dimension();

    Vec position();

    /** Where their eyes are, which is lower while they sneak or swim. */
    Vec eyes();

    float yaw();

    float pitch();

    /** What is in their main hand. */
    Stack held();

    float health();

    /** Shows a line of plain text in their chat, in grey if it is {@code quiet}. */
    void tell(String text, boolean quiet);
}
