package aimc.sandbox.world;

import aimc.core.geometry.Pos;
import aimc.core.geometry.Vec;
import aimc.core.port.Body;
import aimc.core.port.DimensionAccess;
import aimc.core.port.Hooks;
import aimc.core.port.Stack;
import java.util.List;
import java.util.UUID;

/** Listens to a world that has no core attached. */
class NoHooks implements Hooks {
    @Override
    public void tick() { }

    @Override
    public void receive(UUID player, byte[] frame) { }

    @Override
    public void playerLeft(UUID player) { }

    @Override
    public void blockChanged(DimensionAccess dimension, Pos pos) { }

    @Override
    public boolean refusesSpawn(DimensionAccess dimension, Vec feet) {
        return false;
    }

    @Override
    public void bodyLoaded(Body body) { }

    @Override
    public void bodyUnloaded(Body body) { }

    @Override
    public void bodyDamaged(Body body, float amount, String cause) { }

    @Override
    public void bodyDied(Body body, String cause, List<Stack> drops) { }

    @Override
    public void playerDied(UUID player, DimensionAccess dimension, Vec place, String cause, List<Stack> drops) { }
}
