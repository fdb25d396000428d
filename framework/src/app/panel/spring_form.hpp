#pragma once

#include "app/panel/form.hpp"

namespace hooke {

/// Whether `draw_spring_form` shows this setting.
bool is_in_spring_form(const Setting& setting);

/// Draws stiffness and damping, presets for them, and the same spring in plain terms.
void draw_spring_form(Form& form);

} // namespace hooke
