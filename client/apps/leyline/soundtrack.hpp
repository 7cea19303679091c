#pragma once

#include "client/audio/speaker.hpp"
#include "client/screens/context.hpp"

namespace leyline::client {

// Takes what the screens ask to be heard to the speaker and to the captions, and gives the widgets their sounds.
class Soundtrack {
public:
    explicit Soundtrack(Context& context) : context_(&context) {}

    // Until this is called there are only captions. Without a device it logs one line, and waits for one.
    void open_speaker();

    // A minimised game keeps only its effects, so that a leak in a shared match is still heard.
    void set_minimised(bool minimised) { minimised_ = minimised; }

    // Call it after the screens' own updates.
    void update(float seconds);

    void hear_widgets(ui::Ui& ui);
    void draw_captions(ui::Ui& ui) const;

private:
    struct Caption {
        std::string_view key;
        float pan = 0;
        float seconds_left = 0;
    };

    void hear_shell();
    void caption(const audio::Request& request);
    void send();

    Context* context_;
    std::unique_ptr<audio::Speaker> speaker_;
    audio::Soundscape soundscape_;
    bool minimised_ = false;
    std::vector<Caption> captions_;  // oldest first

    // As last seen, to hear them change.
    std::string focus_;
    const Screen* top_screen_ = nullptr;
    int loudness_ = context_->settings.master_volume * context_->settings.effects_volume;
};

}  // namespace leyline::client
