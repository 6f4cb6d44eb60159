package aimc.sandbox.session;

/** Vanilla's {@code /tick}: it freezes the game, or runs a counted number of ticks. */
final class TickControl {
    private static final int MAX_TICKS = 1_000_000;

    private boolean frozen;
    private boolean sprinting;
    private int ticksLeft;

    /** Takes the text after {@code /tick}, and gives the feedback. */
    String run(String arguments) {
        String[] words = arguments.strip().split(" +");
        String verb = words[0];
        if (words.length == 1 && (verb.equals("freeze") || verb.equals("unfreeze"))) {
            frozen = verb.equals("freeze");
            ticksLeft = 0;
            return frozen ? "The game is frozen" : "The game is running normally";
        }
        if (verb.equals("step") && words.length <= 2) {
            if (!frozen) {
                throw new IllegalArgumentException("Unable to step the game - the game must be frozen first");
            }
            return "Stepping " + start(words.length == 1 ? "1" : words[1], false) + " tick(s)";
        }
        if (verb.equals("sprint") && words.length == 2) {
            return "Sprinting " + start(words[1], true) + " tick(s)";
        }
        throw new IllegalArgumentException("The sandbox knows /tick freeze, unfreeze, step [N] and sprint N");
    }

    private int start(String count, boolean sprint) {
        int ticks = count.matches("\\d{1,9}t?") ? Integer.parseInt(count.replace("t", "")) : 0;
        if (ticks < 1 || ticks > MAX_TICKS) {
            throw new IllegalArgumentException("The ticks must be from 1 to " + MAX_TICKS + ", not '" + count + "'");
        }
        sprinting = sprint;
        ticksLeft = ticks;
        return ticks;
    }

    boolean isCounting() {
        return ticksLeft > 0;
    }

    boolean isStill() {
        return frozen && !isCounting();
    }

    boolean isSprinting() {
        return sprinting && isCounting();
    }

    void ticked() {
        ticksLeft = Math.max(0, ticksLeft - 1);
    }
}
