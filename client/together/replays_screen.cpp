#include <fmt/chrono.h>

#include <ctime>

#include "client/screens/current_server.hpp"
#include "client/together/screens.hpp"
#include "client/together/titled_screen.hpp"

namespace leyline::client {
namespace {

class ReplaysScreen final : public TitledScreen {
public:
    explicit ReplaysScreen(Context& context) : TitledScreen(context, "replays") {}

private:
    void draw_contents(ui::Ui& ui, gfx::Rect inside) override {
        const gfx::TextStyle hint = ui.body(16, gfx::Align::Centre);
        const float hint_height = ui::paragraph_height(ui, inside.width, words()("replays.hint"), hint) + 4;
        ui::centred_paragraph(ui, gfx::cut_bottom(inside, hint_height, 6), words()("replays.hint"), hint);
        const gfx::Rect rect = section(ui, inside, words()("replays.count", {{"count", entries_.size()}}));
        if (entries_.empty()) return draw_nothing(ui, rect, "replays.none");
        ui::list(ui, "replays.list", rect, entries_.size(), 48, [&](std::size_t index, gfx::Rect row) {
            const ReplayFolder::Entry& entry = entries_[index];
            row = striped(ui, index, row);
            const ui::Button look{
                .label = words()("gathering.watch"), .icon = &ui.sprite("play"), .enabled = !waiting()};
            if (ui::button(ui, fmt::format("replays.play.{}", index), gfx::inset(gfx::cut_right(row, 140, 16), 0, 5),
                           look))
                play(entry.file);
            const std::time_t recorded =
                std::clamp<std::int64_t>(entry.header.recorded_at_unix_seconds(), 0, 1LL << 34);
            ui::label(ui, gfx::cut_top(row, 23), name_match(context(), entry.header.options()),
                      ui.heading(18, gfx::Align::Left));
            ui::label(ui, row,
                      fmt::format("{:%Y-%m-%d %H:%M} · {}", *std::localtime(&recorded),
                                  words()("replays.size", {{"kb", entry.bytes / 1000 + 1}})),
                      {gfx::Font::Body, 15, ui::kMuted});
        });
    }

    void play(const std::filesystem::path& file) const {
        try {
            context().screens.push(make_replay_screen(context(), std::make_shared<const Replay>(file)));
        } catch (const std::runtime_error& error) {
            context().toasts.warn(words()("replays.damaged", {{"detail", error.what()}}));
        }
    }

    std::vector<ReplayFolder::Entry> entries_ = context().server.replays().list();
};

}  // namespace

std::unique_ptr<Screen> make_replays_screen(Context& context) { return std::make_unique<ReplaysScreen>(context); }

}  // namespace leyline::client
