package aimc.game;

import aimc.core.geometry.Pos;
import aimc.core.port.Caller;
import aimc.core.port.Controls;
import aimc.game.world.Convert;
import aimc.game.world.LiveGame;
import com.mojang.brigadier.CommandDispatcher;
import com.mojang.brigadier.arguments.StringArgumentType;
import com.mojang.brigadier.context.CommandContext;
import com.mojang.brigadier.suggestion.Suggestions;
import com.mojang.brigadier.suggestion.SuggestionsBuilder;
import java.util.concurrent.CompletableFuture;
import net.minecraft.commands.CommandSourceStack;
import net.minecraft.commands.Commands;
import net.minecraft.network.chat.Component;
import net.minecraft.server.level.ServerPlayer;
import net.minecraft.world.phys.BlockHitResult;
import net.minecraft.world.phys.HitResult;

/** {@code /agent}. The core has the grammar, so the rest of the line is one argument. */
final class AgentCommand {
    private static final String LINE = "command";
    private static final double LOOK_RANGE = 8;

    private AgentCommand() { }

    static void register(CommandDispatcher<CommandSourceStack> dispatcher) {
        dispatcher.register(Commands.literal("agent").executes(context -> run(context.getSource(), "help"))
            .then(Commands.argument(LINE, StringArgumentType.greedyString()).suggests(AgentCommand::suggest)
                .executes(context -> run(context.getSource(), StringArgumentType.getString(context, LINE)))));
    }

    /** 0 if it failed at once. A host's answer comes too late to count. */
    private static int run(CommandSourceStack source, String line) {
        int[] result = {1};
        LiveGame.current().controls().command(caller(source, null), line, answer -> {
            if (!answer.ok()) {
                result[0] = 0;
                source.sendFailure(Component.literal(answer.output()));
            } else if (!answer.output().isEmpty()) {
                source.sendSuccess(() -> Component.literal(answer.output()), false);
            }
        });
        return result[0];
    }

    private static CompletableFuture<Suggestions> suggest(
        CommandContext<CommandSourceStack> context, SuggestionsBuilder builder
    ) {
        CommandSourceStack source = context.getSource();
        // Some servers complete the console's commands on the console's thread.
        if (!source.getServer().isSameThread()) {
            return builder.buildFuture();
        }
        Controls.Completion completion =
            LiveGame.current().controls().complete(caller(source, target(source.getPlayer())), builder.getRemaining());
        SuggestionsBuilder word = builder.createOffset(builder.getStart() + completion.start());
        completion.options().forEach(word::suggest);
        return word.buildFuture();
    }

    private static Pos target(ServerPlayer player) {
        return player != null && player.pick(LOOK_RANGE, 1, false) instanceof BlockHitResult hit
            && hit.getType() == HitResult.Type.BLOCK ? Convert.pos(hit.getBlockPos()) : null;
    }

    private static Caller caller(CommandSourceStack source, Pos target) {
        ServerPlayer player = source.getPlayer();
        return new Caller(player == null ? null : player.getUUID(), source.hasPermission(Commands.LEVEL_GAMEMASTERS),
            Convert.vec(source.getPosition()), target);
    }
}
