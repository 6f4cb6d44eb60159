package aimc.core.client.control;

import aimc.core.port.client.Frontend;
import aimc.core.wire.Reason;
import aimc.core.wire.Refusal;

/** The inputs whose meaning depends on whether a screen is open. */
record ScreenAwareInput(Frontend frontend) {
    void point(double x, double y) {
        requireOnScreen(x, y);
        frontend.point(x, y);
    }

    /** Moves the pointer on a screen, and otherwise turns the player. */
    void shift(double dx, double dy) {
        Frontend.View view = frontend.view();
        if (view.screen() == null && view.player() != null) {
            frontend.turn(dx, dy);
        } else {
            point(view.pointerX() + dx, view.pointerY() + dy);
        }
    }

    void type(int codePoint) {
        withScreen("nothing takes text; the key t opens chat");
        frontend.type(codePoint);
    }

    void requireOnScreen(double x, double y) {
        Frontend.View view = withScreen("there is no pointer; to look around, use move with dx and dy");
        if (x < 0 || y < 0 || x >= view.width() || y >= view.height()) {
            throw new Refusal(Reason.OUT_OF_REACH, x + " " + y + " is outside the screen, which is " + view.width()
                + " by " + view.height() + " in the GUI's units");
        }
    }

    private Frontend.View withScreen(String otherwise) {
        Frontend.View view = frontend.view();
        if (view.screen() == null) {
            throw new Refusal(Reason.NO_SCREEN, "no screen is open, so " + otherwise);
        }
        return view;
    }
}
