#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <string>

#include "client/screens/context.hpp"

namespace leyline::client {

struct FileRequest {
    std::string title;
    std::string extension;        // of the files on offer, in lower case: ".zip"
    std::filesystem::path start;  // empty for the player's downloads

    // Also given a folder whose path was typed, if that has a pack.json. What it throws is shown, and the picker stays.
    std::function<void(const std::filesystem::path&)> on_chosen;
};

// Lays a list of a folder's files over the present screen.
[[nodiscard]] std::unique_ptr<Screen> make_file_picker(Context& context, FileRequest request);

// Where a player looks first for a file that they were sent, or are to send.
[[nodiscard]] std::filesystem::path downloads_folder();

}  // namespace leyline::client
