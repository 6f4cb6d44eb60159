package aimc.sandbox.entity;

/** The game's difficulty. Its formulas use the ordinal. */
public enum Difficulty {
    PEACEFUL, EASY, NORMAL, HARD;

    /** What a mob's blow, shot or blast comes to before armour. */
    float scale(float damage) {
        return switch (this) {
            case PEACEFUL -> 0;
            case EASY -> Math.min(damage / 2 + 1, damage);
            case NORMAL -> damage;
            case HARD -> damage * 1.5f;
        };
    }

    /** The regional difficulty of land that nobody has lived in: on the first night, or at an old world's full moon. */
    float regional(boolean oldWorld) {
        return ordinal() * (!oldWorld ? 0.75f : this == EASY ? 1.125f : 1.25f);
    }

    /** How far a monster's shots stray. */
    int inaccuracy() {
        return 14 - 4 * ordinal();
    }
}
