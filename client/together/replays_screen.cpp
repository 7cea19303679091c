#include <fmt/chrono.h>

#include <ctime>

#include "client/screens/current_server.hpp"
#include "client/together/screens.hpp"
#include "client/together/titled_screen.hpp"
#include "shared/content/enum_names.hpp"

namespace leyline::client {
namespace {

class ReplaysScreen final : public TitledScreen {
public:
    explicit ReplaysScreen(Context& context) : TitledScreen(context, "replays") {}

    // Only the first visit to a folder full of replays takes more than a frame.
    void update(const FrameTime& time) override {
        TitledScreen::update(time);
        if (listed_ || !folder().index_for(std::chrono::milliseconds{150})) return;
        listed_ = true;
        entries_ = folder().list();
    }

private:
    [[nodiscard]] const ReplayFolder& folder() const { return context().server.replays(); }

    void draw_contents(ui::Ui& ui, gfx::Rect inside) override {
        const gfx::TextStyle hint = ui.body(16, gfx::Align::Centre);
        const float hint_height = ui::paragraph_height(ui, inside.width, words()("replays.hint"), hint) + 4;
        ui::centred_paragraph(ui, gfx::cut_bottom(inside, hint_height, 6), words()("replays.hint"), hint);
        const gfx::Rect rect = section(ui, inside, words()("replays.count", {{"count", entries_.size()}}));
        if (listed_) ui.fact("replays", entries_.size());
        if (entries_.empty()) return draw_nothing(ui, rect, listed_ ? "replays.none" : "replays.reading");
        ui::list(ui, "replays.list", rect, entries_.size(), ui.narrow() ? 72 : 50,
                 [&](std::size_t index, gfx::Rect row) {
                     row = striped(ui, index, row);
                     const gfx::Rect own_line = ui.narrow() ? gfx::cut_bottom(row, 21) : gfx::Rect{};
                     draw_buttons(ui, row, index);
                     const std::string title = name_match(context(), options_of(entries_[index]));
                     if (ui.narrow()) {
                         ui::centred_paragraph(ui, row, title, ui.heading(17, gfx::Align::Left));
                     } else {
                         ui::label(ui, gfx::cut_top(row, 23), title, ui.heading(18, gfx::Align::Left));
                     }
                     draw_facts(ui, ui.narrow() ? own_line : row, entries_[index]);
                 });
        if (doomed_) ask_before_deleting(ui, *doomed_);
    }

    void draw_buttons(ui::Ui& ui, gfx::Rect& row, std::size_t index) {
        using Keeping = ReplayFolder::Keeping;
        const ReplayFolder::Entry& entry = entries_[index];
        const auto offer = [&](const std::string& id, float width, ui::Button look, const char* tip) {
            const bool named = !ui.compact() && width > 40;
            const std::string label = named ? look.label : std::exchange(look.label, {});
            look.enabled = look.enabled && !waiting() && listed_;
            const bool clicked = ui::button(ui, fmt::format("{}.{}", id, index),
                                            gfx::inset(gfx::cut_right(row, named ? width : 38, 6), 0, 5), look);
            if (!named || tip != nullptr) ui::tooltip(ui, {.title = label, .text = tip != nullptr ? words()(tip) : ""});
            return clicked;
        };
        if (offer("replays.delete", 38,
                  {.label = words()("replays.delete"), .color = ui::kRed, .icon = &ui.sprite("close")}, nullptr))
            doomed_ = entry;
        const bool kept = entry.keeping != Keeping::Prunable;
        const ui::Button keep{.label = words()(kept ? "replays.kept" : "replays.keep"),
                              .color = kept ? gfx::rgb(0x96621f) : gfx::rgb(0x2c3458),
                              .icon = &ui.sprite(kept ? "lock" : "star"),
                              .enabled = entry.keeping != Keeping::Renamed,
                              .second_press = ui::SecondPress::Never};
        if (offer("replays.keep", 140, keep, kept ? "replays.kept_help" : "replays.keep_help"))
            change([&] { folder().set_kept(entry.file, !kept); });
        if (offer("replays.play", 130, {.label = words()("gathering.watch"), .icon = &ui.sprite("play")}, nullptr))
            play(entry.file);
    }

    [[nodiscard]] static v1::MatchOptions options_of(const ReplayFolder::Entry& entry) {
        v1::MatchOptions options = entry.header.options();
        options.set_mode(entry.header.content().mode());
        options.clear_modifiers();
        if (entry.summary && !entry.summary->map().empty()) {
            options.set_map(entry.summary->map());
            options.set_difficulty(entry.summary->difficulty());
        }
        return options;
    }

    void draw_facts(ui::Ui& ui, gfx::Rect row, const ReplayFolder::Entry& entry) const {
        v1::Outcome outcome = entry.summary ? entry.summary->outcome() : v1::OUTCOME_UNFINISHED;
        if (entry.summary && entry.header.has_versus_seat())
            outcome = versus::outcome_for(*entry.summary, {entry.header.versus_seat()});
        const bool decided = outcome != v1::OUTCOME_UNFINISHED && v1::Outcome_IsValid(outcome);
        const gfx::Color undefeated = outcome == v1::OUTCOME_WON ? ui::kGood : gfx::kParchment;
        const float unit = std::min(1.25F, row.width / 400);
        ui::label(ui, gfx::cut_left(row, 104 * unit),
                  words()(decided ? "profile.outcome." + short_name(outcome) : "replays.unfinished"),
                  {gfx::Font::Body, 15, outcome == v1::OUTCOME_LOST ? ui::kBad : undefeated});
        const gfx::Rect wave = gfx::cut_left(row, 76 * unit);
        if (entry.wave > 0) ui::label(ui, wave, words()("profile.wave", {{"wave", entry.wave}}), ui.body(15));
        ui::label(ui, gfx::cut_left(row, 54 * unit), clock_text(entry.length), ui.body(15));
        const std::time_t recorded = std::clamp<std::int64_t>(entry.header.recorded_at_unix_seconds(), 0, 1LL << 34);
        std::string note = fmt::format("{:%Y-%m-%d %H:%M}", *std::localtime(&recorded));
        if (row.width > 220) note += " · " + words()("replays.size", {{"kb", entry.bytes / 1000 + 1}});
        ui::label(ui, row, note, {gfx::Font::Body, 15, ui::kMuted});
    }

    void ask_before_deleting(ui::Ui& ui, const ReplayFolder::Entry& entry) {
        const std::optional<bool> answer =
            ui::confirm(ui, "delete",
                        {words()("replays.delete"),
                         words()("replays.delete_text", {{"match", name_match(context(), options_of(entry))}}),
                         words()("replays.delete"), words()("common.cancel"), true});
        if (answer == true) change([&] { folder().erase(entry.file); });
        if (answer) doomed_.reset();
    }

    void change(const std::function<void()>& action) {
        listed_ = false;
        try {
            action();
        } catch (const std::runtime_error& error) {
            context().toasts.warn(words()("replays.not_changed", {{"detail", error.what()}}));
        }
    }

    void play(const std::filesystem::path& file) const {
        try {
            context().screens.push(make_replay_screen(context(), std::make_shared<const Replay>(file)));
        } catch (const std::runtime_error& error) {
            context().toasts.warn(words()("replays.damaged", {{"detail", error.what()}}));
        }
    }

    std::vector<ReplayFolder::Entry> entries_;
    bool listed_ = false;
    std::optional<ReplayFolder::Entry> doomed_;  // the one that the player is being asked about
};

}  // namespace

std::unique_ptr<Screen> make_replays_screen(Context& context) { return std::make_unique<ReplaysScreen>(context); }

}  // namespace leyline::client
