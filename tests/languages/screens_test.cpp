// The full screen at 80x24, in every language. See assets/docs/languages.md.

#include <fmt/format.h>

#include <set>

#include "base/text.hpp"
#include "i18n/text_layout.hpp"
#include "languages/tracer.hpp"
#include "languages/walk.hpp"
#include "support/catalogues.hpp"
#include "support/screen_driver.hpp"

namespace slidestop::test {
namespace {

/// Each fault once, with the first screen that showed it.
using Faults = std::map<std::string, std::string>;

class Inspection {
 public:
  /// `texts` has each catalogue by language code, and must include English.
  explicit Inspection(const std::map<std::string, std::string>& texts) {
    app::Launch launch = family_launch();
    launch.settings.animation = false;
    launch.languages.clear();
    for (const auto& [code, text] : texts) {
      const auto& [own_code, tracer] = *tracers_.emplace(code, Tracer(text)).first;
      const i18n::LanguageInfo* const real = i18n::find_language(code);
      launch.languages.push_back(
          {own_code, real != nullptr ? real->name : "", true, tracer.po_text()});
    }
    driver.emplace(launch, controller::smallest_size, family_games());
  }

  void look() {
    driver->run_until_idle();
    inspect_all();
    // Clear the hint, as the next key would, and inspect what it covered.
    if (driver->app.hint().empty()) return;
    driver->app.hint({});
    inspect_all();
  }

  std::optional<ScreenDriver> driver;
  Faults bypasses;
  Faults misfits;
  std::set<std::string> sentences_seen;

 private:
  void inspect_all() {
    const Traces english = inspect("en");
    for (const std::string& word : words_that_bypass(english.untraced)) {
      bypasses.emplace(word, english.readable);
    }
    std::vector<int> forms;
    for (const auto& [form, count] : english.characters) {
      forms.push_back(form);
      sentences_seen.insert(tracers_.at("en").forms()[form].english);
    }
    // Skip the other languages for a screen that differs only in its numbers and names.
    if (!screens_seen_.insert(forms).second) return;
    for (const auto& [code, tracer] : tracers_) {
      if (code != "en") inspect(code);
    }
  }

  /// The screen's text. A scrolling page is returned whole. If a hint covers the top of the screen,
  /// only the hint is returned.
  std::string screen_text() {
    Size size = controller::smallest_size;
    if (const auto* const page = dynamic_cast<app::PageLayer*>(&driver->app.layers().top())) {
      const auto fit = view::measure_page(*page, driver->screen, driver->display);
      if (fit.lines > fit.visible) size.rows += 2 * fit.lines;
    }
    driver->screen.resize(size);
    const view::InteractiveCanvas canvas = driver->canvas();
    driver->screen.resize(controller::smallest_size);
    const auto hint = i18n::wrap(driver->app.say(driver->app.hint()), size.columns - 2);
    std::string text;
    for (int y = 0; y < (hint.empty() ? size.rows : std::ssize(hint)); ++y) {
      text += canvas.text_of_row(y) + '\n';
    }
    return text;
  }

  Traces inspect(const std::string& code) {
    driver->app.preferences().choose_language(code);
    Traces traces = traces_in(screen_text());
    bool has_fault = false;
    for (const auto& [number, count] : traces.characters) {
      const Tracer::Form& form = tracers_.at(code).forms().at(number);
      if (count % form.characters == 0) continue;
      has_fault = true;
      misfits.emplace(fmt::format("{}: {}  <-  {}", code, form.text, form.english),
                      traces.readable);
    }
    // The truncated part may be a number or a name after the traced text.
    if (const std::size_t cut = traces.untraced.find("…"); cut != std::string::npos && !has_fault) {
      const auto line = std::ranges::count(traces.untraced.substr(0, cut), '\n');
      misfits.emplace(
          fmt::format("{}: {}", code, std::string(split(traces.readable, '\n').at(line))),
          traces.readable);
    }
    return traces;
  }

  std::map<std::string, Tracer> tracers_;
  std::set<std::vector<int>> screens_seen_;
};

void report(const Faults& faults, const std::string& kind) {
  const bool shows_screens = std::getenv("SHOW_SCREENS") != nullptr;
  std::string text;
  for (const auto& [fault, screen] : faults)
    text += fmt::format("\n{}{}", fault, shows_screens ? '\n' + screen : "");
  CHECK_MESSAGE(faults.empty(), kind, " (SHOW_SCREENS=1 shows where):", text);
}

}  // namespace

TEST_CASE("every screen comes from the catalogue, and fits at 80x24 in every language") {
  auto texts = catalogues();
  texts["en"] = "";
  Inspection inspection(texts);
  walk_everywhere(*inspection.driver, [&] { inspection.look(); });
  report(inspection.bypasses, "These words bypass the catalogue, or the template is stale");
  report(inspection.misfits, "These are cut off or overwritten");
  // The other sentences belong to the plain front end, errors, and the coach's rare reasons.
  CHECK(inspection.sentences_seen.size() > 700);
}

TEST_CASE("the inspection finds words that bypass the catalogue, and words that do not fit") {
  Inspection inspection(
      {{"en", ""},
       {"de", fmt::format("msgid \"Settings\"\nmsgstr \"{}\"\n", std::string(90, 'E'))}});
  inspection.driver->run([](app::App& app) { app.layers().close(app.layers().top()); });
  inspection.look();
  CHECK(inspection.misfits.size() == 1);
  CHECK(inspection.bypasses.empty());
  inspection.driver->app.hint(verbatim("Hello"));
  inspection.look();
  CHECK(inspection.bypasses.contains("Hello"));
}

}  // namespace slidestop::test
