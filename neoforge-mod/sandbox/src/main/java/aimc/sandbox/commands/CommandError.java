package aimc.sandbox.commands;

/** Why a command failed, in words for the player who ran it. */
final class CommandError extends IllegalArgumentException {
    private static final long serialVersionUID = 1;

    CommandError(String message) {
        super(message);
    }

    /** For something that may be right in the game, but lies outside the sandbox's subset. */
    static CommandError unsupported(String what, String supported) {
        return new CommandError("The sandbox does not support " + what + "; it knows " + supported);
    }
}
