package aimc.core.content;

import java.util.List;

/**
 * The game's tool component. The first matching rule with a speed gives the speed, and the first with a verdict
 * says whether the block drops.
 */
public record Tool(List<Rule> rules, float defaultSpeed, int wearPerBlock) {
    /**
     * {@code speed} and {@code correct} are null where the rule is silent.
     *
     * @param blocks block ids, or one {@code #tag}
     */
    public record Rule(List<String> blocks, Float speed, Boolean correct) { }
}
