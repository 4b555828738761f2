export const MARKUP = `<img src=x onerror="console.error('ran')"><b>Imp</b> & "co"`;

export const namesIn = (window) => window.locator("[role=option] .name").allTextContents();
