#include <fmt/format.h>

#include <utility>

#include "client/editor/editor_screen.hpp"
#include "client/editor/screens.hpp"
#include "client/net/installed_packs.hpp"
#include "client/packs/file_picker.hpp"
#include "client/together/titled_screen.hpp"
#include "shared/core/text.hpp"

namespace leyline::editor {
namespace {

class DraftsScreen final : public client::TitledScreen {
public:
    DraftsScreen(client::Context& context, EditableModes modes)
        : TitledScreen(context, "editor"), drafts_(drafts_of(context, modes)) {}

    void update(const client::FrameTime& time) override {
        TitledScreen::update(time);
        const bool on_top = &context().screens.top() == this;
        if (!std::exchange(on_top_, on_top) && on_top) entries_ = drafts_.list();
        // Only now, since the file picker closes whatever is on top.
        if (on_top && from_file_) edit(*std::exchange(from_file_, std::nullopt));
    }

private:
    void draw_contents(ui::Ui& ui, gfx::Rect inside) override {
        const gfx::Rect whole = inside;
        const gfx::Rect starts = gfx::cut_left(inside, inside.width * 0.45F, 16);
        draw_panes(ui, whole,
                   {{words()("editor.drafts.new"), starts, [&](const gfx::Rect& rect) { draw_starts(ui, rect); }},
                    {words()("editor.drafts.yours"), inside, [&](const gfx::Rect& rect) { draw_drafts(ui, rect); }}});
        if (to_remove_) ask_to_remove(ui);
    }

    [[nodiscard]] client::HubCard card_of(const EditableMode& mode) const {
        return client::client_mode_named(context(), mode.rules.id())->hub_card(context());
    }

    void edit(Draft draft) { context().screens.push(std::make_unique<EditorScreen>(context(), std::move(draft))); }

    void attempt(const std::function<void()>& action) {
        try {
            action();
        } catch (const std::runtime_error& error) {
            context().toasts.warn(printable(error.what()));
        }
    }

    void draw_starts(ui::Ui& ui, const gfx::Rect& rect) {
        gfx::Rect rest = section(ui, rect, words()("editor.drafts.new"));
        std::vector<std::string> titles;
        for (const EditableMode* each : drafts_.modes()) titles.push_back(card_of(*each).title);
        ui::tabs(ui, "editor.mode", gfx::inset(tab_row(ui, rest), 4, 1), titles, mode_);
        const EditableMode& mode = *drafts_.modes()[mode_];
        draw_file_button(ui, gfx::inset(gfx::cut_bottom(rest, 38, 4), 4, 3));
        if (!ui.compact()) draw_picture(ui, gfx::inset(gfx::cut_top(rest, 130, 8), 4, 0), *card_of(mode).picture);

        const Rules& stock = *stock_rules().find(mode.rules.id())->second;
        const std::vector<std::string> maps = mode.maps(stock);
        ui::list(ui, "editor.starts", rest, maps.size() + 1, 40, [&](std::size_t index, const gfx::Rect& row) {
            const gfx::Rect place = gfx::inset(row, 4);
            if (index == 0) {
                const std::string name = words()(fmt::format("editor.{}.blank", mode.rules.id()));
                if (ui::button(ui, "editor.blank", place,
                               {.label = name, .color = ui::kGreen, .icon = &ui.sprite("plus")}))
                    attempt([&] { edit(drafts_.create(mode, unused_name(name), mode.blank())); });
                return;
            }
            const std::string& map = maps[index - 1];
            const std::string name = words().name_or_id(mode.map_name_key(map), map);
            if (client::choice(ui, "editor.copy." + map, place, name, false))
                attempt([&] { edit(drafts_.create(mode, unused_name(name, 2), mode.copy_of(stock, map))); });
            ui::tooltip(ui, {.text = words()("editor.drafts.copy_help")});
        });
    }

    static void draw_picture(ui::Ui& ui, const gfx::Rect& window, const gfx::Sprite& picture) {
        const float whole = window.width * picture.box.height / picture.box.width;
        ui.batch().stretch(picture.part(gfx::around({0.5F, 0.5F}, {1, std::min(1.F, window.height / whole)})), window);
        ui::nine_slice(ui.batch(), ui.sprite("plate_rim"), gfx::inset(window, -1));
    }

    void draw_file_button(ui::Ui& ui, const gfx::Rect& rect) {
        const std::string title = words()("editor.drafts.from_file");
        if (!ui::button(ui, "editor.from_file", rect, {.label = title, .icon = &ui.sprite("folder")})) return;
        const auto take =
            guarded([this](const std::filesystem::path& file) { from_file_ = drafts_.create_from(file); });
        context().screens.push(client::make_file_picker(context(), {title, ".zip", {}, take}));
    }

    [[nodiscard]] std::string unused_name(const std::string& name, int number = 1) const {
        for (;; ++number) {
            std::string numbered = number == 1 ? name : fmt::format("{} {}", name, number);
            if (std::ranges::count(entries_, numbered, &DraftFolder::Entry::name) == 0) return numbered;
        }
    }

    void draw_drafts(ui::Ui& ui, const gfx::Rect& rect) {
        const gfx::Rect inside = section(ui, rect, words()("editor.drafts.yours"));
        if (entries_.empty()) return draw_nothing(ui, inside, "editor.drafts.none");
        ui::list(ui, "editor.drafts", inside, entries_.size(), 58, [&](std::size_t index, const gfx::Rect& row) {
            draw_row(ui, index, client::striped(ui, index, row));
        });
    }

    void draw_row(ui::Ui& ui, std::size_t index, gfx::Rect row) {
        const DraftFolder::Entry& entry = entries_[index];
        const ui::RoundButton remove{.icon = &ui.sprite("close"), .color = ui::kRed};
        if (ui::round_button(ui, fmt::format("editor.remove.{}", index), gfx::centre(gfx::cut_right(row, 32, 8)), 15,
                             remove))
            to_remove_ = entry;
        ui::tooltip(ui, {.text = words()("editor.drafts.remove")});
        const ui::Button open{.label = words()("editor.drafts.open"), .color = ui::kGreen};
        if (ui::button(ui, fmt::format("editor.open.{}", index), gfx::inset(gfx::cut_right(row, 104, 8), 0, 9), open))
            attempt([&] { edit(DraftFolder::open(entry)); });
        const client::HubCard card = card_of(*entry.mode);
        draw_picture(ui, gfx::inset(gfx::cut_left(row, 80, 10), 0, 4), *card.picture);
        ui::label(ui, gfx::cut_top(row, 28), printable(entry.name), ui.heading(19, gfx::Align::Left));
        ui::label(ui, row, card.title, {gfx::Font::Body, 15, ui::kMuted});
    }

    void ask_to_remove(ui::Ui& ui) {
        const std::optional<bool> answer = ui::confirm(ui, "editor.removal",
                                                       {.title = printable(to_remove_->name),
                                                        .text = words()("editor.drafts.removal"),
                                                        .yes = words()("editor.drafts.remove"),
                                                        .no = words()("common.cancel"),
                                                        .dangerous = true});
        if (!answer) return;
        if (*answer) attempt([&] { DraftFolder::remove(*to_remove_); });
        to_remove_.reset();
        entries_ = drafts_.list();
    }

    DraftFolder drafts_;
    std::vector<DraftFolder::Entry> entries_;
    std::size_t mode_ = 0;
    bool on_top_ = false;
    std::optional<Draft> from_file_;
    std::optional<DraftFolder::Entry> to_remove_;
};

}  // namespace

DraftFolder drafts_of(const client::Context& context, EditableModes modes) {
    return {context.packs.folder().parent_path(), modes};
}

std::unique_ptr<client::Screen> make_drafts_screen(client::Context& context, EditableModes modes) {
    return std::make_unique<DraftsScreen>(context, modes);
}

void open_editor(client::Context& context, EditableModes modes, const std::filesystem::path& pack) {
    context.screens.push(make_drafts_screen(context, modes), client::Transition::Cut);
    if (pack.empty()) return;
    context.screens.push(std::make_unique<EditorScreen>(context, drafts_of(context, modes).create_from(pack)),
                         client::Transition::Cut);
}

}  // namespace leyline::editor
