package aimc.core.client.control;

import aimc.core.port.client.Frontend;
import java.util.ArrayList;
import java.util.List;

/** A window of 400 by 200 that keeps what it is given. */
public final class RecordingFrontend implements Frontend {
    public final List<String> inputs = new ArrayList<>();
    Screen screen;
    Runnable onButton = () -> { };

    @Override
    public String note() {
        return null;
    }

    @Override
    public View view() {
        return new View(400, 200, 10, 20, true, false, screen,
            new Avatar("Steve", "minecraft:overworld", "clear", 0, 64, 0, 0, 0, 20, 0, null));
    }

    /** Its columns are red 200 and blue 100 by turns. */
    @Override
    public Pixels pixels() {
        int[] colours = new int[800 * 400];
        for (int i = 0; i < colours.length; i++) {
            colours[i] = i % 2 == 0 ? 0xFF0000C8 : 0xFF640000;
        }
        return new Pixels(800, 400, colours);
    }

    @Override
    public void key(int code, boolean down, int modifiers) {
        inputs.add((down ? "+" : "-") + code + (modifiers == 0 ? "" : "/" + modifiers));
    }

    @Override
    public void button(int code, boolean down, int modifiers) {
        inputs.add((down ? "+m" : "-m") + code);
        onButton.run();
    }

    @Override
    public void point(double x, double y) {
        inputs.add("@" + (int) x + "," + (int) y);
    }

    @Override
    public void type(int codePoint) {
        inputs.add(Character.toString(codePoint));
    }

    @Override
    public void turn(double right, double down) {
        inputs.add("turn" + (int) right + "," + (int) down);
    }

    @Override
    public void scroll(double right, double up) {
        inputs.add("scroll" + (int) right + "," + (int) up);
    }

    @Override
    public void joinServer(String address) {
        inputs.add("join:" + address);
    }

    @Override
    public void openWorld(String folder) {
        inputs.add("open:" + folder);
    }
}
