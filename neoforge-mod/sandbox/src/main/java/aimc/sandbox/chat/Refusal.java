package aimc.sandbox.chat;

/** Why a command failed, in words for the player who ran it. */
final class Refusal extends IllegalArgumentException {
    private static final long serialVersionUID = 1;

    Refusal(String message) {
        super(message);
    }

    /** For something that may be right in the game, but lies outside the sandbox's subset. */
    static Refusal unsupported(String what, String supported) {
        return new Refusal("The sandbox does not support " + what + "; it knows " + supported);
    }
}
