package aimc.sandbox.commands;

import aimc.sandbox.data.Ids;
import aimc.sandbox.entity.Effect;
import aimc.sandbox.entity.Effects;
import aimc.sandbox.entity.Entity;
import aimc.sandbox.entity.Living;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** {@code /effect}, for agents and for the mobs that act. */
final class EffectCommand {
    private static final int DEFAULT_SECONDS = 30;
    private static final int MAX_SECONDS = 1_000_000;

    private EffectCommand() { }

    static String run(Call call) {
        boolean gives = call.words().oneOf("give", "clear").equals("give");
        List<Entity> targets = call.selector().entities();
        return gives ? give(call.words(), targets) : clear(call.words(), targets);
    }

    private static String give(Words words, List<Entity> targets) {
        Effect effect = effect(words);
        int seconds = words.hasNext() ? words.nextInteger(1, MAX_SECONDS) : DEFAULT_SECONDS;
        int amplifier = words.hasNext() ? words.nextInteger(0, 255) : 0;
        if (words.hasNext()) {
            words.oneOf("true", "false");
        }
        words.end();
        if (!change(targets, effects -> effects.add(new Effects.Dose(effect, amplifier + 1, seconds * 20)))) {
            throw new CommandError(
                "Unable to apply this effect (target is either immune to effects, or has something stronger)");
        }
        return "Applied effect " + effect.id() + " to " + Labels.of(targets, "targets");
    }

    private static String clear(Words words, List<Entity> targets) {
        List<Effect> ended = words.hasNext() ? List.of(effect(words)) : List.of(Effect.values());
        words.end();
        boolean changed = false;
        for (Effect effect : ended) {
            changed |= change(targets, effects -> effects.remove(effect));
        }
        if (!changed) {
            throw new CommandError("Target has no such effects to remove");
        }
        return "Removed effects from " + Labels.of(targets, "targets");
    }

    private static boolean change(List<Entity> targets, Predicate<Effects> action) {
        boolean changed = false;
        for (Entity target : targets) {
            changed |= target instanceof Living living && action.test(living.effects());
        }
        return changed;
    }

    private static Effect effect(Words words) {
        String id = Ids.full(words.next("an effect"));
        return Stream.of(Effect.values()).filter(effect -> effect.id().equals(id)).findFirst()
            .orElseThrow(() -> new CommandError("Unknown effect '" + id + "'; the sandbox has "
                + Stream.of(Effect.values()).map(Effect::id).collect(Collectors.joining(", "))));
    }
}
