package aimc.game.client;

import aimc.core.client.AimcCommand;
import aimc.core.port.Controls;
import com.mojang.brigadier.Command;
import com.mojang.brigadier.arguments.StringArgumentType;
import com.mojang.brigadier.suggestion.Suggestions;
import com.mojang.brigadier.suggestion.SuggestionsBuilder;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import net.minecraft.commands.Commands;
import net.neoforged.neoforge.client.event.RegisterClientCommandsEvent;

/** Hands all that follows {@code /aimc} to the core, off the game's thread. */
record ClientCommands(AimcCommand command, Executor background, Notices notices) {
    private static final String REST = "command";

    void register(RegisterClientCommandsEvent event) {
        event.getDispatcher().register(Commands.literal("aimc").executes(context -> run(""))
            .then(Commands.argument(REST, StringArgumentType.greedyString())
                .suggests((context, builder) -> suggest(builder))
                .executes(context -> run(StringArgumentType.getString(context, REST)))));
    }

    private int run(String line) {
        background.execute(() -> command.run(line).forEach(notices));
        return Command.SINGLE_SUCCESS;
    }

    private static CompletableFuture<Suggestions> suggest(SuggestionsBuilder whole) {
        Controls.Completion completion = AimcCommand.complete(whole.getRemaining());
        SuggestionsBuilder word = whole.createOffset(whole.getStart() + completion.start());
        completion.options().forEach(word::suggest);
        return word.buildFuture();
    }
}
