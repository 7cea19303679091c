#pragma once

#include <filesystem>
#include <memory>
#include <vector>

#include "client/editor/draft_folder.hpp"
#include "client/screens/client_mode.hpp"

namespace leyline::editor {

[[nodiscard]] DraftFolder drafts_of(const client::Context& context, EditableModes modes);

// Lists the player's drafts, and starts new ones.
[[nodiscard]] std::unique_ptr<client::Screen> make_drafts_screen(client::Context& context, EditableModes modes);

// Pushes that and, unless `pack` is empty, a new draft of its map. Throws std::runtime_error if there is none.
void open_editor(client::Context& context, EditableModes modes, const std::filesystem::path& pack);

[[nodiscard]] std::vector<client::Scene> editor_scenes(EditableModes modes);

}  // namespace leyline::editor
