package aimc.sandbox.world;

import aimc.core.content.Recipe;
import aimc.core.geometry.Pos;
import aimc.core.geometry.Vec;
import aimc.core.port.Body;
import aimc.core.port.Click;
import aimc.core.port.Container;
import aimc.core.port.Harvest;
import aimc.core.port.Input;
import aimc.core.port.Inventory;
import aimc.core.port.Level;
import aimc.core.port.Motion;
import aimc.core.port.Stack;
import aimc.core.port.Verdict;
import aimc.sandbox.entity.Agent;
import aimc.sandbox.entity.Entity;
import aimc.sandbox.entity.ItemEntity;
import java.util.List;
import java.util.UUID;

/** An agent's entity, as the core handles it. */
final class AgentBody implements Body, Agent.Witness {
    private final Overworld level;
    private final UUID owner;
    private final Agent agent;
    private final AgentInventory inventory;
    private final Hands hands;
    private final Arms arms;
    private boolean loaded = true;

    AgentBody(Overworld level, UUID id, UUID owner, Vec feet) {
        this.level = level;
        this.owner = owner;
        agent = level.entities().add(new Agent(level.entities(), id, feet, this));
        inventory = new AgentInventory(agent.slots().orElseThrow(), level.entities());
        hands = new Hands(level, agent.walker(), inventory);
        arms = new Arms(level, inventory, agent);
    }

    Agent entity() {
        return agent;
    }

    boolean isRemoved() {
        return agent.isRemoved();
    }

    void reportLoading() {
        if (loaded == level.chunks().isLoaded(agent.position().cell())) {
            return;
        }
        loaded = !loaded;
        if (loaded) {
            level.hooks().bodyLoaded(this);
        } else {
            // The game does not save an entity's inputs.
            Input last = agent.walker().input();
            control(Input.still(last.yaw(), last.pitch()));
            level.hooks().bodyUnloaded(this);
        }
    }

    @Override
    public void ticked() {
        arms.tick();
    }

    @Override
    public void damaged(float amount, String cause) {
        level.hooks().bodyDamaged(this, amount, cause);
    }

    @Override
    public void died(String cause) {
        level.hooks().bodyDied(this, cause);
    }

    @Override
    public UUID id() {
        return agent.id();
    }

    @Override
    public UUID owner() {
        return owner;
    }

    @Override
    public Level level() {
        return level;
    }

    @Override
    public String name() {
        return agent.name();
    }

    @Override
    public void rename(String name) {
        agent.rename(name);
    }

    @Override
    public boolean isTicking() {
        return !isRemoved() && level.chunks().isTicking(agent.position().cell());
    }

    @Override
    public Motion motion() {
        return agent.walker().motion();
    }

    @Override
    public float health() {
        return agent.health();
    }

    @Override
    public int air() {
        return Math.max(0, agent.air());
    }

    @Override
    public Inventory inventory() {
        return inventory;
    }

    @Override
    public void configure(boolean parked, boolean invulnerable, double speed) {
        agent.configure(parked, invulnerable, speed);
    }

    @Override
    public void control(Input input) {
        agent.walker().control(input);
    }

    @Override
    public void teleport(Vec feet) {
        agent.moveTo(feet);
        level.loadBriefly(feet);
    }

    @Override
    public Verdict startDigging(Click click) {
        return hands.mayDig(click.block());
    }

    @Override
    public float digRate(Pos block, int slot) {
        return hands.digRate(block, slot);
    }

    @Override
    public boolean harvests(Pos block, int slot) {
        return hands.harvests(block, slot);
    }

    @Override
    public void showDigging(Pos block, int stage) {
        // Nothing draws the sandbox.
    }

    @Override
    public Harvest finishDigging(Pos block) {
        return hands.dig(block);
    }

    @Override
    public Verdict place(Pos target, Click click) {
        return hands.place(target, click);
    }

    @Override
    public int preview(Pos target, Click click) {
        return hands.preview(target, click);
    }

    @Override
    public Verdict use(Click click) {
        return hands.use(click.block());
    }

    @Override
    public Container.Opened open(Click click) {
        return OpenContainer.open(level.cells(), click.block(), inventory.slots());
    }

    @Override
    public Harvest craft(Recipe recipe, List<Integer> slots) {
        return hands.craft(recipe, slots);
    }

    @Override
    public float attackCharge() {
        return arms.charge();
    }

    @Override
    public Verdict attack(UUID entity) {
        return arms.attack(entity);
    }

    @Override
    public Harvest eat() {
        return arms.eat();
    }

    @Override
    public boolean isBurning() {
        return agent.isBurning();
    }

    @Override
    public Stack pickUp(UUID item) {
        Entity found = level.entities().present().filter(entity -> entity.id().equals(item)).findFirst().orElse(null);
        return found instanceof ItemEntity dropped ? dropped.collectInto(inventory.slots()).describe() : Stack.EMPTY;
    }

    @Override
    public void remove() {
        agent.remove();
    }
}
