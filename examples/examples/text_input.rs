//! Text fields: a length limit, a filter, a password, a text area, a read-only log, and a chat line that a key opens.
use creator_engine::prelude::*;

const NOTES: &str = "Select with the mouse or with Shift. Ctrl+Z undoes, and Ctrl+arrows jump over words.\n\n\
    Any script will do: Привет, Γειά σου, שלום. Dead keys and input methods work too.";
const FLOOR: Rect = rect(40.0, 560.0, 1200.0, 90.0);

struct TextInput {
    name: TextField,
    age: TextField,
    password: TextField,
    notes: TextField,
    log: TextField,
    chat: TextField,
    /// It stands still while a field has the focus, with no code to make it so.
    walker: Vec2,
}

impl TextInput {
    fn new() -> Self {
        Self {
            name: TextField::new().placeholder("Up to 16 characters").max_length(16),
            age: TextField::new().placeholder("Digits only").filter(|c| c.is_ascii_digit()).max_length(3),
            password: TextField::new().placeholder("Never shown or copied").password(),
            notes: TextField::area(5).with_text(NOTES),
            log: TextField::area(3).read_only().with_text("What you submit appears here."),
            chat: TextField::new()
                .placeholder("Say something, then press Enter")
                .activation(Activation::Plain, Key::T)
                .hidden_until_opened(),
            walker: FLOOR.center(),
        }
    }

    fn form(&mut self, ctx: &mut Context) {
        ctx.ui.heading("Text fields");
        if labelled(ctx, "Name", &mut self.name) {
            self.log.append(&format!("\nWelcome, {}!", self.name.text()));
        }
        if labelled(ctx, "Age", &mut self.age) {
            self.log.append(&format!("\nYou are {}.", self.age.text()));
        }
        if labelled(ctx, "Password", &mut self.password) {
            self.log.append("\nYour secret is safe.");
        }
        ctx.ui.separator();
        ctx.ui.text_field(&mut self.log);
    }
}

/// A field beside its label. Returns whether it was submitted.
fn labelled(ctx: &mut Context, label: &str, field: &mut TextField) -> bool {
    Group::row().show(ctx, |ctx| {
        ctx.ui.label(label).width(110.0);
        ctx.ui.text_field(field).submitted()
    })
}

impl Game for TextInput {
    fn update(&mut self, ctx: &mut Context) -> Result<()> {
        Group::row().at(rect(40.0, 40.0, 1200.0, 420.0)).gap(20.0).show(ctx, |ctx| {
            Group::panel().show(ctx, |ctx| self.form(ctx));
            Group::panel().show(ctx, |ctx| {
                ctx.ui.heading("Text area");
                ctx.ui.text_field(&mut self.notes);
            });
        });
        if self.chat.update(ctx, rect(340.0, 490.0, 600.0, 42.0)).submitted() {
            self.log.append(&format!("\nYou said: {}", self.chat.take_text()));
        }
        self.walker = FLOOR.grown(-24.0).clamp(self.walker + ctx.input.direction() * 320.0 * ctx.dt());
        Ok(())
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.rect(FLOOR, Color::hex(0x1b3029)).rounded(14.0);
        canvas.circle(self.walker, 18.0, Color::GOLD);
        for side in [-6.0, 6.0] {
            canvas.circle(self.walker + vec2(side, -3.0), 2.5, Color::NIGHT);
        }
        self.chat.draw(canvas);
        let help = "WASD: walk     T: chat     Tab or a click: edit a field     Enter: submit     Esc: back to walking";
        canvas.text(help, vec2(640.0, 685.0)).size(17.0).color(Color::hex(0x9aa4bd)).centered();
    }
}

fn main() -> Result<()> {
    run(Config::new("Text input").background(Color::hex(0x10131c)), |_| Ok(TextInput::new()))
}
