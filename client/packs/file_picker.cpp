#include "client/packs/file_picker.hpp"

#include <fmt/format.h>

#include <cstdlib>

#include "client/screens/dialog.hpp"
#include "shared/content/pack_layout.hpp"
#include "shared/core/text.hpp"
#include "shared/platform/files.hpp"

namespace leyline::client {
namespace {

namespace fs = std::filesystem;

class FilePicker final : public Dialog {
public:
    FilePicker(Context& context, FileRequest request) : Dialog(context), request_(std::move(request)) {
        open_folder(request_.start.empty() ? downloads_folder() : request_.start);
    }

    [[nodiscard]] std::string_view name() const override { return "files"; }

    void draw(ui::Ui& ui) override {
        ui::modal(ui, name(), {720, 560}, request_.title, [&](gfx::Rect rest) {
            const gfx::Rect foot = button_row(ui, rest);
            draw_path(ui, gfx::cut_top(rest, 34, 8));
            draw_outcome(ui, gfx::cut_bottom(rest, ui.compact() ? 40 : 60, 4),
                         words()(items_.empty() ? "files.none" : "files.hint", {{"extension", request_.extension}}));
            draw_items(ui, rest);
            const ui::Button cancel{.label = words()("common.cancel"), .hotkey = ui::Key::Escape};
            if (ui::button(ui, "files.cancel", gfx::around(gfx::centre(foot), {200, foot.height}), cancel)) {
                context().screens.pop();
            }
        });
    }

private:
    struct Item {
        bool is_file = false;
        std::string sorted_by;
        fs::path path;
    };

    void draw_path(ui::Ui& ui, gfx::Rect row) {
        const ui::RoundButton up{
            .icon = &ui.sprite("up"), .enabled = folder_.has_relative_path(), .second_press = ui::SecondPress::Always};
        if (ui::round_button(ui, "files.up", gfx::centre(gfx::cut_left(row, 34, 8)), 17, up)) {
            open_folder(folder_.parent_path());
        }
        ui::tooltip(ui, {.title = words()("files.up")});
        if (ui::text_field(ui, "files.path", row, {.most_letters = 1000}, typed_)) {
            const fs::path typed = folder_ / typed_;
            std::error_code unreadable;
            if (is_directory(typed, unreadable) && !exists(typed / kManifestFile, unreadable))
                return open_folder(typed);
            choose(typed);
        }
    }

    void draw_items(ui::Ui& ui, const gfx::Rect& rect) {
        std::optional<Item> clicked;
        ui::list(ui, "files.list:" + folder_.string(), rect, items_.size(), 36, [&](std::size_t index, gfx::Rect row) {
            const Item& item = items_[index];
            const std::string shown = printable(item.path.filename().string(), 120);
            const ui::Button look{.label = shown,
                                  .color = item.is_file ? ui::kGreen : gfx::rgb(0x2c3458),
                                  .icon = &ui.sprite(item.is_file ? "pack" : "folder")};
            if (ui::button(ui, "files.item." + shown, gfx::inset(row, 4, 2), look)) clicked = item;
        });
        if (!clicked) return;
        if (clicked->is_file) return choose(clicked->path);
        open_folder(clicked->path);
    }

    void open_folder(const fs::path& folder) {
        std::error_code trouble;
        folder_ = weakly_canonical(folder / ".", trouble);
        if (!folder_.has_filename()) folder_ = folder_.parent_path();
        typed_ = is_utf8(folder_.string()) ? folder_.string() : "";
        items_.clear();
        for (const auto& entry : fs::directory_iterator{folder_, trouble}) {
            const std::string file = ascii_lower(entry.path().filename().string());
            std::error_code dangling;
            const bool is_file = !entry.is_directory(dangling);
            if (file.starts_with('.') || (is_file && !file.ends_with(request_.extension))) continue;
            items_.push_back({is_file, file, entry.path()});
        }
        std::ranges::sort(items_, {}, [](const Item& item) { return std::pair{!item.is_file, item.sorted_by}; });
        set_problem(trouble ? words()("files.unreadable", {{"detail", trouble.message()}}) : "");
    }

    void choose(const fs::path& file) {
        try {
            request_.on_chosen(file);
            context().screens.pop();
        } catch (const std::runtime_error& error) {
            std::string cause = error.what();
            if (const std::string here = (folder_ / "").string(); cause.starts_with(here)) cause.erase(0, here.size());
            set_problem(printable(cause));
        }
    }

    FileRequest request_;
    fs::path folder_;
    std::string typed_;
    std::vector<Item> items_;
};

}  // namespace

std::unique_ptr<Screen> make_file_picker(Context& context, FileRequest request) {
    return std::make_unique<FilePicker>(context, std::move(request));
}

fs::path downloads_folder() {
    const fs::path home = platform::home_folder().empty() ? fs::current_path() : platform::home_folder();
    std::error_code unreadable;
    return is_directory(home / "Downloads", unreadable) ? home / "Downloads" : home;
}

}  // namespace leyline::client
