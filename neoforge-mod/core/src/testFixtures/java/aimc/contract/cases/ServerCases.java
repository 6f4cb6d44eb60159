package aimc.contract.cases;

import aimc.contract.Scene;
import aimc.core.port.DimensionAccess;
import aimc.core.port.Player;
import aimc.core.port.Stack;
import aimc.core.rules.Rules;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.UUID;

/** Players, frames, the log and the tick. */
public final class ServerCases extends Scene {
    public void aNewServerHasTheDefaultRules() {
        expect("the rules", Rules.DEFAULTS, game.rules());
    }

    public void aDimensionIsFoundByItsId() {
        expect("the overworld", Optional.of("minecraft:overworld"),
            game.dimension("minecraft:overworld").map(DimensionAccess::id));
        expect("an unknown dimension", Optional.empty(), game.dimension("aimc:nowhere"));
        expect("a malformed id", Optional.empty(), game.dimension("Not An Id"));
    }

    public void aPlayerIsDescribed() {
        stage.command("tp " + owner.id() + " " + at(3, 0, -3) + " 90 30");
        stage.command("item replace entity " + owner.id() + " container.0 with stick 2");
        expectNear("the pitch", 30, owner.pitch());
        expectNear("the eyes' height", 1.62, owner.eyes().y() - owner.position().y());
        expect("what they hold", "minecraft:stick", owner.held().item());
        expect("the name", "Steve", owner.name());
        expect("the position", feet(3, 0, -3), owner.position());
        expect("the dimension", "minecraft:overworld", owner.dimension().id());
        expectNear("the yaw", 90, owner.yaw());
        expectNear("the health", 20, owner.health());
    }

    public void aPlayerIsListedUntilTheyLeave() {
        UUID alex = join("Alex").id();
        expect("Alex's being listed", true, game.players().stream().map(Player::id).anyMatch(alex::equals));
        stage.leave(alex);
        expect("Alex's being listed", false, game.players().stream().map(Player::id).anyMatch(alex::equals));
        expect("Alex", Optional.empty(), game.player(alex));
        expect("who left", List.of(List.of(alex)), heard("playerLeft"));
    }

    public void aPlayersDeathIsReportedWithItsDrops() {
        UUID alex = join("Alex").id();
        stage.command("tp " + alex + " " + at(3, 0, 3));
        stage.command("item replace entity " + alex + " container.0 with torch 3");
        stage.command("kill " + alex);
        after(2, () -> expect("the death reported", List.of(List.of(alex, dimension, feet(3, 0, 3), id("generic_kill"),
            List.of(new Stack(id("torch"), 3, 0)))), heard("playerDied")));
    }

    public void aLineIsShownAsItIsToOnePlayer() {
        String line = "100%s {\"text\":\"plain\"}";
        Player alex = join("Alex");
        owner.tell(line, false);
        owner.tell(line, true);
        expect("the times that Steve saw it", 2, Collections.frequency(stage.chatShownTo(owner.id()), line));
        expect("the times that Alex saw it", 0, Collections.frequency(stage.chatShownTo(alex.id()), line));
    }

    public void aFrameGoesToOnePlayer() {
        Player alex = join("Alex");
        game.send(owner.id(), new byte[] {1, 2, 3});
        game.send(UUID.randomUUID(), new byte[] {4});
        expect("Steve's frames", List.of("[1, 2, 3]"),
            stage.framesSentTo(owner.id()).stream().map(Arrays::toString).toList());
        expect("Alex's frames", List.of(), stage.framesSentTo(alex.id()));
    }

    public void aFrameComesWithItsSender() {
        stage.sendToServer(owner.id(), new byte[] {7});
        expect("the frames", List.of(owner.id() + " [7]"),
            heard("receive").stream().map(call -> call.get(0) + " " + Arrays.toString((byte[]) call.get(1))).toList());
    }

    public void aLineIsLoggedAsItIs() {
        String line = "{} %s " + body.id();
        game.log(line);
        eventually(() -> expect("its count", 1L,
            stage.serverLog().stream().filter(logged -> logged.endsWith(line)).count()));
    }

    public void aFailureIsLoggedWithItsCause() {
        game.logFailure("{} " + body.id(), new IllegalStateException(body.id().toString()));
        eventually(() -> expect("its lines", 2L, stage.serverLog().stream().filter(logged ->
            logged.endsWith("{} " + body.id()) || logged.endsWith("IllegalStateException: " + body.id())).count()));
    }

    public void itSaysWhetherMonstersSpawn() {
        stage.command("gamerule doMobSpawning true");
        boolean whenOn = game.spawnsMonsters();
        stage.command("gamerule doMobSpawning false");
        expect("with the rule on", true, whenOn);
        expect("with the rule off", false, game.spawnsMonsters());
    }

    public void theCoreAndTheClockTickWithTheGame() {
        int before = heard("tick").size();
        stage.command("time set 14000");
        expect("the time", 14_000L, dimension.dayTime());
        after(10, () -> {
            expect("the ticks heard", 10, heard("tick").size() - before);
            expect("the time", 14_010L, dimension.dayTime());
        });
    }
}
