package aimc.core.server;

import aimc.core.port.Game;
import aimc.core.wire.Reason;
import aimc.core.wire.Refusal;
import java.util.List;
import java.util.stream.Stream;

/** What operators can do to everyone's agents. Owners are found by their last known name, online or not. */
record Admin(Game game, Roster roster) {
    String list() {
        List<String> lines = roster.all().stream().filter(owner -> owner.agent() != null)
            .map(owner -> owner.name() + ": " + StatusReports.summary(owner)).toList();
        return lines.isEmpty() ? "there are no agents" : String.join("\n", lines);
    }

    /** A null player means everyone. */
    String stop(String player) {
        List<Owner> busy = (player == null ? roster.all().stream() : Stream.of(withAgent(player)))
            .filter(Owner::isWorking).toList();
        for (Owner owner : busy) {
            owner.stop();
            tell(owner, "An operator stopped " + owner.agent().name());
        }
        return "stopped " + busy.size() + (busy.size() == 1 ? " agent" : " agents");
    }

    String remove(String player) {
        Owner owner = withAgent(player);
        String outcome = new Lifecycle(game, roster).remove(owner);
        tell(owner, "An operator removed your agent: " + outcome);
        game.log("An operator removed " + owner.name() + "'s agent: " + outcome);
        return outcome;
    }

    private Owner withAgent(String player) {
        return roster.all().stream().filter(owner -> owner.agent() != null && owner.name().equalsIgnoreCase(player))
            .findFirst().orElseThrow(() -> new Refusal(Reason.NO_AGENT, "no player `" + player + "` has an agent"));
    }

    private void tell(Owner owner, String line) {
        game.player(owner.id()).ifPresent(online -> online.tell(line, false));
    }
}
