package aimc.core.server;

import aimc.core.command.Completer;
import aimc.core.port.Body;
import aimc.core.port.Caller;
import aimc.core.port.Controls;
import aimc.core.port.Game;
import aimc.core.port.Player;
import aimc.core.port.Stack;
import aimc.core.port.client.Client;
import aimc.core.steps.InventorySearch;
import aimc.core.wire.Json;
import java.util.List;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Commands, right-clicks and blows: only its owner's count for an agent. */
record PlayerInteractions(
    Game game, Roster roster, Commands commands, Runnable flush, Predicate<UUID> repeatsClick
) implements Controls {
    private static final int CLICK_RANGE = 8;

    @Override
    public void command(Caller caller, String line, Consumer<Client.ChatResult> answer) {
        commands.run(caller, line, answer);
        flush.run();
    }

    @Override
    public Completion complete(Caller caller, String line) {
        List<String> carried = roster.find(caller.player()).map(Owner::body).stream()
            .flatMap(body -> InventorySearch.all(body.inventory()).stream()).filter(stack -> !stack.isEmpty())
            .map(Stack::item)
            .toList();
        Stream<String> offline = roster.all().stream().filter(owner -> caller.operator() && owner.agent() != null)
            .map(Owner::name);
        List<String> players = Stream.concat(game.players().stream().map(Player::name), offline).toList();
        return new Completer(game.content(), players, carried, caller).complete(line, commands.added(caller));
    }

    @Override
    public Response rightClick(Body body, Player player, RightClick click) {
        if (repeatsClick.test(player.id()) || click.isForItem()) {
            return Response.NOTHING;
        }
        if (!mayOpen(body, player)) {
            if (!body.owner().equals(player.id())) {
                player.tell(body.name() + " answers only to its owner", true);
            }
            return Response.NOTHING;
        }
        if (!click.holding() && !click.sneaking()) {
            return Response.OPEN_INVENTORY;
        }
        player.tell("[" + body.name() + "] " + (click.holding() ? ItemTransfers.accept(body, player)
            : ItemTransfers.giveBack(body, player)), true);
        return Response.NOTHING;
    }

    /** What they point at gets to their host ahead of the line, and before they can turn away. */
    @Override
    public void chatted(Player player) {
        roster.find(player.id()).filter(owner -> owner.outbox().isOpen()).ifPresent(owner -> {
            owner.outbox().add(Json.message("spoke", "gaze", Gaze.describe(game.content(), player)));
            flush.run();
        });
    }

    @Override
    public boolean mayOpen(Body body, Player player) {
        return roster.find(player.id()).filter(owner -> owner.body() == body).isPresent()
            && ItemTransfers.isWithin(CLICK_RANGE, body, player);
    }

    @Override
    public boolean mayHurt(Body body, UUID player, Harm harm) {
        return harm == Harm.DIRECT && body.owner().equals(player);
    }
}
